package dev.ferrolux.shim.config;

import java.util.List;
import java.util.Locale;

/**
 * Which of the light files that come with the mod are in use.
 *
 * @param dynamic those for items and entities
 * @param blocks those for placed blocks
 */
public record BuiltInSets(Switch dynamic, boolean blocks) {
    public static final BuiltInSets DEFAULT = new BuiltInSets(Switch.AUTO, false);
    public static final String DYNAMIC = "dynamic";
    public static final String BLOCKS = "blocks";
    public static final List<String> NAMES = List.of(DYNAMIC, BLOCKS);

    /** Before a set's name in the config file. */
    public static final String KEY_PREFIX = "builtin.";

    public enum Switch {
        ON,
        OFF,
        /** On, unless another mod does the same. */
        AUTO
    }

    public static List<String> valuesOf(String set) {
        return set.equals(DYNAMIC) ? List.of("on", "off", "auto") : List.of("on", "off");
    }

    /** Also takes true and false, and any letter case. Throws {@link IllegalArgumentException} for other values. */
    public BuiltInSets with(String set, String value) {
        String word = value.toLowerCase(Locale.ROOT).replace("true", "on").replace("false", "off");
        if (!valuesOf(set).contains(word)) {
            throw new IllegalArgumentException(value);
        }
        Switch chosen = Switch.valueOf(word.toUpperCase(Locale.ROOT));
        return set.equals(DYNAMIC) ? new BuiltInSets(chosen, blocks) : new BuiltInSets(dynamic, chosen == Switch.ON);
    }
}

package dev.ferrolux.api.internal;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import net.minecraft.resources.Identifier;

/** Checks in the manner of {@link Require}. They also keep every message to a player inside one packet. */
public final class EffectArguments {
    private static final int MAX_NAME_LENGTH = 256;
    private static final int MAX_EXPRESSION_LENGTH = 4096;
    private static final int MAX_PARAMS = 256;

    private EffectArguments() {}

    public static String id(Identifier effect) {
        return name("effect", Require.present("effect", effect).toString());
    }

    public static String name(String argument, String value) {
        return text(argument, value, MAX_NAME_LENGTH);
    }

    public static String expression(String value) {
        return text("expression", value, MAX_EXPRESSION_LENGTH);
    }

    public static float finite(String argument, float value) {
        if (!Float.isFinite(value)) {
            throw Require.refusal(argument, "be finite", value);
        }
        return value;
    }

    /** Returns a sorted copy that cannot be changed. */
    public static Map<String, Float> params(Map<String, Float> params) {
        Require.within("params.size()", Require.present("params", params).size(), 0, MAX_PARAMS);
        Map<String, Float> copy = new TreeMap<>();
        params.forEach((key, value) -> copy.put(name("param", key), finite(key, Require.present(key, value))));
        return Collections.unmodifiableMap(copy);
    }

    private static String text(String argument, String value, int longest) {
        Require.within(argument + ".length()", Require.present(argument, value).length(), 1, longest);
        return value;
    }
}

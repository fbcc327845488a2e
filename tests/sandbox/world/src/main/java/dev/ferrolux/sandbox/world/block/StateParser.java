package dev.ferrolux.sandbox.world.block;

import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads block states as commands write them. The namespace defaults to {@code minecraft}. */
final class StateParser {
    private static final Pattern STATE = Pattern.compile("([^\\[\\]]+)(?:\\[([^\\[\\]]*)])?");

    private StateParser() {}

    static VoxelState parse(String text, Map<String, BlockType> types) {
        Matcher parts = STATE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not a block state like minecraft:oak_slab[type=top]");
        }
        String name = parts.group(1).strip();
        BlockType type = types.get(name.contains(":") ? name : "minecraft:" + name);
        if (type == null) {
            throw new IllegalArgumentException("unknown block \"" + name + "\"");
        }
        VoxelState state = type.defaultState();
        if (parts.group(2) == null || parts.group(2).isBlank()) {
            return state;
        }
        Set<String> seen = new HashSet<>();
        for (String pair : parts.group(2).split(",", -1)) {
            String[] sides = pair.split("=", -1);
            if (sides.length != 2) {
                throw new IllegalArgumentException("\"" + pair + "\" is not a property like type=top");
            }
            String property = sides[0].strip();
            if (!seen.add(property)) {
                throw new IllegalArgumentException("the property \"" + property + "\" is given twice");
            }
            state = state.with(property, sides[1].strip());
        }
        return state;
    }
}

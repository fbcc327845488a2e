package net.minecraft.client;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.resources.Identifier;

public class KeyMapping {
    private static final Map<String, KeyMapping> BY_NAME = new HashMap<>();

    private final int scancode;
    private int clicks;

    public record Category(Identifier id) {
        public static final Category MISC = new Category(Identifier.fromNamespaceAndPath("minecraft", "misc"));
        public static final Category DEBUG = new Category(Identifier.fromNamespaceAndPath("minecraft", "debug"));
    }

    /** As in the game, a mapping hears its key from now on. Registering it with a loader only lists it in the options. */
    @SuppressWarnings("this-escape")
    public KeyMapping(String name, int scancode, Category category) {
        this.scancode = scancode;
        BY_NAME.put(name, this);
    }

    public static void press(int scancode) {
        for (KeyMapping mapping : BY_NAME.values()) {
            if (mapping.scancode == scancode) {
                mapping.clicks++;
            }
        }
    }

    public boolean consumeClick() {
        boolean clicked = clicks > 0;
        if (clicked) {
            clicks--;
        }
        return clicked;
    }
}

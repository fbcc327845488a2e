package dev.ferrolux.sandbox.launcher;

/** Raises Ferrolux's light budgets as a player would, through system properties. Call it before a launch. */
public final class SceneBudgets {
    private static final int DEFAULT_VISIBLE = 512;
    private static final int DEFAULT_SHADOWED = 128;
    private static final int CAP = 4096;

    private SceneBudgets() {}

    /** A budget that is already set on the command line stays as it is. */
    public static void raiseToFit(int lights, int shadowed) {
        raise("ferrolux.lights.maxVisible", DEFAULT_VISIBLE, lights);
        raise("ferrolux.lights.maxShadowed", DEFAULT_SHADOWED, shadowed);
    }

    private static void raise(String property, int usual, int needed) {
        if (needed > usual) {
            System.getProperties().putIfAbsent(property, Integer.toString(Math.min(needed, CAP)));
        }
    }
}

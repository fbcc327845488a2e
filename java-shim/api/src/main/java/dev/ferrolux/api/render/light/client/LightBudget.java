package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.internal.Require;

/**
 * How many lights a view may draw. Those with the most influence on the view are kept; the others fade out.
 *
 * @param maxVisible the most lights, from 0 to {@value #CAP}
 * @param maxShadowed the most lights with shadows, from 0 to {@value #CAP}
 */
public record LightBudget(int maxVisible, int maxShadowed) {
    /** The largest value of either limit. */
    public static final int CAP = 4096;

    /** 512 lights, 128 of them with shadows. */
    public static final LightBudget DEFAULT = new LightBudget(512, 128);

    /**
     * Makes a budget.
     *
     * @throws IllegalArgumentException if a limit is out of range
     */
    public LightBudget {
        Require.within("maxVisible", maxVisible, 0, CAP);
        Require.within("maxShadowed", maxShadowed, 0, CAP);
    }
}

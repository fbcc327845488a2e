package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;

/** How a light of any shape changes with game time. */
record Timing(int lifetime, int fadeIn, int fadeOut, float flickerAmount, float flickerRate, boolean smoothMotion) {
    static final Timing DEFAULT = new Timing(0, 0, 0, 0, 0, false);

    Timing {
        Require.within("lifetime", lifetime, 0, Integer.MAX_VALUE);
        Require.within("fadeIn", fadeIn, 0, Integer.MAX_VALUE);
        Require.within("fadeOut", fadeOut, 0, Integer.MAX_VALUE);
        Require.upTo("flicker amount", flickerAmount, 1);
        Require.upTo("flicker rate", flickerRate, Light.MAX_FLICKER_RATE);
    }

    Timing lifetime(int ticks) {
        return new Timing(ticks, fadeIn, fadeOut, flickerAmount, flickerRate, smoothMotion);
    }

    Timing fadeIn(int ticks) {
        return new Timing(lifetime, ticks, fadeOut, flickerAmount, flickerRate, smoothMotion);
    }

    Timing fadeOut(int ticks) {
        return new Timing(lifetime, fadeIn, ticks, flickerAmount, flickerRate, smoothMotion);
    }

    Timing flicker(float amount, float rate) {
        return new Timing(lifetime, fadeIn, fadeOut, amount, rate, smoothMotion);
    }

    Timing smoothMotion(boolean smooth) {
        return new Timing(lifetime, fadeIn, fadeOut, flickerAmount, flickerRate, smooth);
    }
}

package dev.ferrolux.sandbox.world.builtin;

import org.joml.SimplexNoise;

/** The lie of the built-in world's land: a level clearing at the origin, a lake beside it, and hills all round. */
final class Terrain {
    /** The y of the clearing's turf. */
    static final int CLEARING_Y = 63;
    /** The y of the highest water. */
    static final int WATER_Y = 62;

    private Terrain() {}

    /** The y of the topmost ground in a column. */
    static int height(int x, int z) {
        double hills = 5 + 7 * noise(x, z, 70) + 3 * noise(x + 900, z, 27) + noise(x, z + 900, 11);
        double caveHill = 15 * (1 - ramp(Math.hypot(x - Cave.X, z - Cave.Z), 6, 34));
        double land = hills * ramp(Math.hypot(x, z - 4), 22, 52) + caveHill;
        double lake = 1 - ramp(Math.hypot(x + 15, (z - 4) * 0.75) + 1.5 * noise(x, z, 9), 3, 11);
        return CLEARING_Y + (int) Math.round(land * (1 - lake) - 4.4 * lake);
    }

    /** Smooth, from -1 to 1, with features about a wavelength across. */
    static double noise(int x, int z, float wavelength) {
        return SimplexNoise.noise(x / wavelength, z / wavelength);
    }

    private static double ramp(double value, double from, double to) {
        double t = Math.clamp((value - from) / (to - from), 0, 1);
        return t * t * (3 - 2 * t);
    }
}

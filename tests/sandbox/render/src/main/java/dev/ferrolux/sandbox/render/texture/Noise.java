package dev.ferrolux.sandbox.render.texture;

import java.util.SplittableRandom;

/** Seeded patterns that repeat every tile. All values run from 0 to 1. */
record Noise(long seed) {
    /** The nearest of some scattered points, and how much further off the second nearest is. */
    record Patch(double tone, double margin) {}

    double white(int x, int y) {
        return new SplittableRandom(seed * 1_000_003 + x * 1009L + y).nextDouble();
    }

    /** Blotches of about the given size, which must divide the tile's. */
    double smooth(int x, int y, int width, int height) {
        int left = x / width;
        int top = y / height;
        int right = (left + 1) % (Tile.SIZE / width);
        int bottom = (top + 1) % (Tile.SIZE / height);
        double across = x % width / (double) width;
        double down = y % height / (double) height;
        Noise lattice = new Noise(seed + 31L * width + height);
        return (1 - down) * ((1 - across) * lattice.white(left, top) + across * lattice.white(right, top))
                + down * ((1 - across) * lattice.white(left, bottom) + across * lattice.white(right, bottom));
    }

    /** Divides the tile into {@code count} by {@code count} uneven patches. */
    Patch patch(int x, int y, int count) {
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        double tone = 0;
        for (int point = 0; point < count * count; point++) {
            int row = point / count;
            double dx = x - (point % count + 0.5 * (row % 2) + 0.7 * white(point, -1)) * Tile.SIZE / count;
            double dy = y - (row + 0.7 * white(point, -2)) * Tile.SIZE / count;
            double distance = Math.hypot(Math.IEEEremainder(dx, Tile.SIZE), Math.IEEEremainder(dy, Tile.SIZE));
            second = Math.min(second, Math.max(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                tone = white(point, -3);
            }
        }
        return new Patch(tone, second - nearest);
    }
}

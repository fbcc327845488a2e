package dev.ferrolux.sandbox.render.texture;

import dev.ferrolux.sandbox.render.texture.Tile.Part;
import dev.ferrolux.sandbox.world.block.Look;

/** Paints a tile's motif. Holes keep their colour, so that smaller mip levels do not darken. */
final class Painter {
    private static final int LAST = Tile.SIZE - 1;
    private static final double MIDDLE = LAST / 2.0;
    private static final int OPAQUE = 255;

    private final Look look;
    private final Part part;
    private final Noise noise;

    Painter(Tile tile) {
        look = tile.look();
        part = tile.part();
        noise = new Noise(31L * look.base() + look.accent());
    }

    /** With y counting down from the top. */
    int texel(int x, int y) {
        int base = look.base();
        return switch (look.motif()) {
            case PLAIN -> shaded(base, 0.97 + 0.06 * noise.white(x, y));
            case WEAVE -> shaded(base, 0.92 + 0.1 * noise.white(x, y) + 0.03 * ((x + y) % 2));
            case GRAIN -> shaded(base, grain(x, y));
            case ROCK -> shaded(base, rock(x, y));
            case STRATA ->
                shaded(base, 0.5 + 0.22 * Math.round(4 * noise.smooth(x, y, 4, 1)) + 0.12 * noise.white(x, y));
            case COBBLES -> cobbles(x, y);
            case BRICKS -> bricks(x, y, 8, 4, shaded(look.accent(), 0.8 * grain(x, y)));
            case MASONRY -> bricks(x, y, 16, 8, shaded(base, 0.62 * rock(x, y)));
            case ORE -> ore(x, y);
            case TURF -> turf(x, y);
            case PLANKS -> planks(x, y);
            case BARK ->
                part == Part.SIDE
                        ? shaded(base, 0.66 + 0.55 * noise.smooth(x, y, 1, 8) + 0.12 * noise.white(x, y))
                        : rings(x, y);
            case FOLIAGE ->
                cut(
                        shaded(base, 0.6 + 0.7 * noise.white(x, y)),
                        noise.white(x, y) + 0.5 * noise.smooth(x, y, 2, 2) > 0.55);
            case GLASS -> cut(shaded(base, 0.85 + 0.2 * noise.white(x, y)), isRim(x, y) || isGlint(x, y));
            case STAINED -> withAlpha(shaded(base, 1), isRim(x, y) ? 190 : isGlint(x, y) ? 150 : 110);
            case BARS -> cut(shaded(base, x % 4 == 0 ? 0.8 : grain(x, y)), (x + 1) % 4 < 2 || y % 8 == 3);
            case LIQUID -> withAlpha(shaded(base, 0.85 + 0.35 * noise.smooth(x, y, 4, 1)), 180);
            case EMBERS ->
                mix(
                        base,
                        look.accent(),
                        Math.clamp(noise.patch(x, y, 4).margin() / 3 + 0.2 * noise.white(x, y) - 0.1, 0, 1));
            case DOOR -> door(x, y);
            case LATTICE -> cut(shaded(base, isRim(x, y) ? 0.75 : rock(x, y)), (x + 4) % 7 >= 3 || (y + 4) % 7 >= 3);
            case RUNGS ->
                x % 10 / 2 == 1
                        ? shaded(look.accent(), 0.9 * rock(x, y))
                        : cut(shaded(base, rock(x, y)), (y + 3) % 4 < 2 && x % LAST != 0);
            case BLADES -> blades(x, y);
            case FLOWER -> flower(x, y);
            case SPIKE ->
                cut(shaded(base, grain(x, y)), Math.abs(x - MIDDLE) < 0.6 + 0.25 * (part == Part.TOP ? LAST - y : y));
            case WEB ->
                cut(
                        shaded(base, 1),
                        x == y
                                || x == LAST - y
                                || x == 8
                                || y == 8
                                || Math.round(fromCentre(x, y)) % 3 == 0 && fromCentre(x, y) < 7);
            case TORCH ->
                y < 9 ? shaded(look.accent(), 0.95 + 0.2 * noise.white(x, y)) : shaded(base, 0.75 * rock(x, y));
            case LANTERN ->
                x > 5 && x < 10 && y > 9 && y < 14
                        ? shaded(look.accent(), 0.9 + 0.2 * noise.white(x, y))
                        : shaded(base, rock(x, y));
            case CHECKS -> shaded(x < 8 == y < 8 ? base : look.accent(), 1);
        };
    }

    private double grain(int x, int y) {
        return 0.76 + 0.24 * noise.white(x, y) + 0.24 * noise.smooth(x, y, 2, 2);
    }

    private double rock(int x, int y) {
        return 0.85 + 0.05 * Math.round(4 * noise.smooth(x, y, 4, 1)) + 0.08 * noise.white(x, y);
    }

    private int cobbles(int x, int y) {
        Noise.Patch stone = noise.patch(x, y, 3);
        return shaded(
                look.base(),
                (stone.margin() < 0.7 ? 0.66 : 0.88 + 0.2 * stone.tone() + 0.03 * stone.margin()) * rock(x, y));
    }

    private int bricks(int x, int y, int width, int height, int mortar) {
        int course = y / height;
        int along = (x + course % 2 * width / 2) % Tile.SIZE;
        if (y % height == height - 1 || along % width == width - 1) {
            return mortar;
        }
        double bevel = y % height == 0 || along % width == 0 ? 0.1 : 0;
        return shaded(look.base(), (0.92 + bevel + 0.14 * noise.white(along / width, -1 - course)) * rock(x, y));
    }

    private int ore(int x, int y) {
        boolean vein = !isRim(x, y) && noise.smooth(x, y, 2, 1) > 0.76;
        return vein ? shaded(look.accent(), grain(x, y)) : shaded(look.base(), rock(x, y));
    }

    private int turf(int x, int y) {
        boolean covered = part == Part.TOP || part == Part.SIDE && y < 2 + 3 * noise.white(x, -1);
        return shaded(covered ? look.accent() : look.base(), grain(x, y));
    }

    private int planks(int x, int y) {
        int board = y / 4;
        boolean joint = x == (3 + 7 * board) % Tile.SIZE;
        return shaded(
                look.base(),
                (y % 4 == 3 ? 0.68 : joint ? 0.8 : 1)
                        * (0.86 + 0.26 * noise.smooth(x, y, 8, 1) + 0.05 * noise.white(x, y)));
    }

    private int rings(int x, int y) {
        int ring = (int) Math.max(Math.abs(x - MIDDLE), Math.abs(y - MIDDLE));
        return shaded(isRim(x, y) ? look.base() : look.accent(), (ring % 2 == 0 ? 0.86 : 1) * rock(x, y));
    }

    private int door(int x, int y) {
        boolean panel = x % 6 >= 3 && x < 13 || x == 6 || x == 12;
        panel &= y > 2 && y < 13 && y != 7 && y != 8;
        return cut(shaded(look.base(), (panel ? 0.76 : 1) * rock(y, x)), !panel || part != Part.TOP);
    }

    private int blades(int x, int y) {
        double height =
                part == Part.BOTTOM ? Tile.SIZE : (3 + 11 * noise.white(x, -1)) * (1 - Math.abs(x - MIDDLE) / 14);
        boolean blade = LAST - y < height && !(x % 3 == 0 && y < 13) && x % LAST != 0;
        return cut(shaded(look.base(), 0.7 + 0.3 * noise.white(x, -2) + 0.02 * (LAST - y)), blade);
    }

    private int flower(int x, int y) {
        if (part != Part.SIDE) {
            boolean bloom = noise.smooth(x, y, 2, 2) > 0.62;
            double width = part == Part.TOP ? 2 + y / 3.0 : 7 - y / 3.0;
            return cut(
                    shaded(bloom ? look.accent() : look.base(), grain(x, y)),
                    Math.abs(x - MIDDLE) < width && (bloom || noise.white(x, y) > 0.3));
        }
        double fromHeart = fromCentre(x, y + 1);
        if (fromHeart < 2.4) {
            return shaded(look.accent(), fromHeart < 1 ? 0.7 : grain(x, y));
        }
        return cut(shaded(look.base(), grain(x, y)), y > 8 && (x == 7 || y > 11 && Math.abs(x - 7) == LAST - y));
    }

    private static double fromCentre(int x, int y) {
        return Math.hypot(x - MIDDLE, y - MIDDLE);
    }

    private static boolean isRim(int x, int y) {
        return x % LAST == 0 || y % LAST == 0;
    }

    private static boolean isGlint(int x, int y) {
        return x + y == 7 && x > 1 && y > 1 || x + y == 25 && x < 14 && y < 14;
    }

    private static int shaded(int rgb, double brightness) {
        return mix(0, rgb, brightness);
    }

    /** Goes past the second colour when the share is over 1. */
    private static int mix(int from, int to, double share) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= Math.clamp(Math.round((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share), 0, 255)
                    << shift;
        }
        return withAlpha(rgb, OPAQUE);
    }

    private static int cut(int argb, boolean keep) {
        return keep ? argb : withAlpha(argb, 0);
    }

    private static int withAlpha(int rgb, int alpha) {
        return alpha << 24 | rgb & 0xFFFFFF;
    }
}

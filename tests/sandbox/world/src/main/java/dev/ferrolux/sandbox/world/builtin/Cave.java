package dev.ferrolux.sandbox.world.builtin;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.SimplexNoise;

/** A pitch-dark hall with pillars and ore, under a hill. */
final class Cave {
    static final int X = 8;
    static final int Z = 72;

    private static final int Y = 46;
    private static final int FLOOR_Y = 41;
    private static final int RADIUS = 26;
    private static final int HALF_HEIGHT = 11;
    private static final double ORE_SHARE = 0.04;

    private static final List<VoxelState> ROCKS = Stream.of("andesite", "stone", "stone", "granite")
            .map(VoxelState::of)
            .toList();
    private static final List<VoxelState> ORES = Stream.of("coal_ore", "iron_ore", "copper_ore", "gold_ore")
            .map(VoxelState::of)
            .toList();
    private static final VoxelState CAVE_AIR = VoxelState.of("cave_air");

    private Cave() {}

    static void dig(World world, Random random) {
        int reach = RADIUS + 6;
        for (int x = X - reach; x <= X + reach; x++) {
            for (int z = Z - reach; z <= Z + reach; z++) {
                int roofLimit = Math.min(Y + HALF_HEIGHT + 2, Terrain.height(x, z) - 4);
                for (int y = FLOOR_Y - 3; y <= roofLimit; y++) {
                    world.setBlock(x, y, z, y < roofLimit && isHollow(x, y, z) ? CAVE_AIR : rock(x, y, z, random));
                }
            }
        }
    }

    private static boolean isHollow(int x, int y, int z) {
        double rise = (y - Y) / (double) HALF_HEIGHT;
        double fromCentre =
                Math.hypot(Math.hypot(x - X, z - Z) / RADIUS, rise) + 0.12 * SimplexNoise.noise(x / 8f, y / 8f, z / 8f);
        // The aisle along z stays clear of pillars, for cameras.
        boolean pillar = Math.abs(x - X) > 2 && Terrain.noise(x, z, 9) > 0.68 - 0.5 * rise * rise;
        return fromCentre < 1 && !pillar && y > FLOOR_Y + Terrain.noise(x, z, 14);
    }

    private static VoxelState rock(int x, int y, int z, Random random) {
        if (random.nextDouble() < ORE_SHARE) {
            return ORES.get(random.nextInt(ORES.size()));
        }
        double share = (SimplexNoise.noise(x / 12f, y / 7f, z / 12f) + 1) / 2;
        return ROCKS.get(Math.clamp((int) (share * ROCKS.size()), 0, ROCKS.size() - 1));
    }
}

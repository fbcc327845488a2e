package dev.ferrolux.sandbox.world.builtin;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Trees, grass and flowers, wherever there is bare turf. */
final class Vegetation {
    private static final int TREE_SPACING = 7;
    private static final int CROWN_RADIUS = 2;
    private static final int CLEARING_RADIUS = 23;

    private static final VoxelState TURF = VoxelState.of("grass_block");
    private static final VoxelState GRASS = VoxelState.of("short_grass");
    private static final List<VoxelState> FLOWERS = Stream.of(
                    "poppy", "dandelion", "cornflower", "oxeye_daisy", "allium")
            .map(VoxelState::of)
            .toList();

    private final World world;
    private final Random random;

    Vegetation(World world, Random random) {
        this.world = world;
        this.random = random;
    }

    void cover(int minX, int minZ, int maxX, int maxZ) {
        plantTree(-8, 17, "birch");
        plantTree(16, 3, "oak");
        plantTree(-25, 12, "cherry");
        for (int x = minX + CROWN_RADIUS; x + TREE_SPACING < maxX; x += TREE_SPACING) {
            for (int z = minZ + CROWN_RADIUS; z + TREE_SPACING < maxZ; z += TREE_SPACING) {
                int treeX = x + random.nextInt(TREE_SPACING - CROWN_RADIUS);
                int treeZ = z + random.nextInt(TREE_SPACING - CROWN_RADIUS);
                if (Math.hypot(treeX, treeZ - 2) > CLEARING_RADIUS
                        && random.nextDouble() < 0.55 + 0.5 * Terrain.noise(x, z, 60)) {
                    plantTree(treeX, treeZ, random.nextInt(4) == 0 ? "birch" : "oak");
                }
            }
        }
        for (int x = minX; x <= maxX; x++) {
            for (int z = minZ; z <= maxZ; z++) {
                int roll = random.nextInt(100);
                if (roll < 9) {
                    sow(x, z, roll < 2 ? FLOWERS.get(random.nextInt(FLOWERS.size())) : GRASS);
                }
            }
        }
    }

    private void sow(int x, int z, VoxelState plant) {
        int ground = Terrain.height(x, z);
        if (isBare(x, ground, z)) {
            world.setBlock(x, ground + 1, z, plant);
        }
    }

    private void plantTree(int x, int z, String species) {
        int ground = Terrain.height(x, z);
        if (!isBare(x, ground, z)) {
            return;
        }
        int top = ground + 5 + random.nextInt(3);
        VoxelState leaves = VoxelState.of(species + "_leaves");
        for (int y = top - 2; y <= top + 1; y++) {
            int radius = y < top ? CROWN_RADIUS : 1;
            for (int dx = -radius; dx <= radius; dx++) {
                for (int dz = -radius; dz <= radius; dz++) {
                    boolean corner = Math.abs(dx * dz) == radius * radius;
                    if ((!corner || y <= top && random.nextBoolean())
                            && world.block(x + dx, y, z + dz).isAir()) {
                        world.setBlock(x + dx, y, z + dz, leaves);
                    }
                }
            }
        }
        world.fill(x, ground + 1, z, x, top, z, VoxelState.of(species + "_log"));
    }

    private boolean isBare(int x, int ground, int z) {
        return world.block(x, ground, z) == TURF
                && world.block(x, ground + 1, z).isAir();
    }
}

package dev.ferrolux.sandbox.world.builtin;

import dev.ferrolux.sandbox.world.Chunk;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Random;

/** The world of the project's own scenes, the same every time. docs/scenes.md lists its landmarks. */
public final class BuiltinWorld {
    private static final int MIN_CHUNK = -4;
    private static final int MAX_CHUNK_X = 3;
    private static final int MAX_CHUNK_Z = 27;
    /** Below this there is plain stone, which costs no time or memory. */
    private static final int CRUST_Y = 48;

    private static final int SOIL_DEPTH = 3;
    private static final long SEED = 26;

    private static final VoxelState STONE = VoxelState.of("stone");
    private static final VoxelState DIRT = VoxelState.of("dirt");
    private static final VoxelState TURF = VoxelState.of("grass_block");
    private static final VoxelState SAND = VoxelState.of("sand");
    private static final VoxelState WATER = VoxelState.of("water");

    private BuiltinWorld() {}

    /** Loads the chunks from x -64 to 63 and z -64 to 447 into a world. */
    public static void generate(World world) {
        for (int chunkZ = MIN_CHUNK; chunkZ <= MAX_CHUNK_Z; chunkZ++) {
            for (int chunkX = MIN_CHUNK; chunkX <= MAX_CHUNK_X; chunkX++) {
                world.load(ground(world.dimension(), chunkX, chunkZ));
            }
        }
        Random random = new Random(SEED);
        Cave.dig(world, random);
        Homestead.build(world);
        new Vegetation(world, random)
                .cover(MIN_CHUNK * 16, MIN_CHUNK * 16, MAX_CHUNK_X * 16 + 15, MAX_CHUNK_Z * 16 + 15);
    }

    private static Chunk ground(Dimension dimension, int chunkX, int chunkZ) {
        Chunk chunk = new Chunk(dimension, chunkX, chunkZ);
        for (int index = 0; index < (CRUST_Y - dimension.minY()) / 16; index++) {
            chunk.setSection(index, new Section(STONE));
        }
        for (int x = chunkX * 16; x < chunkX * 16 + 16; x++) {
            for (int z = chunkZ * 16; z < chunkZ * 16 + 16; z++) {
                int height = Terrain.height(x, z);
                for (int y = CRUST_Y; y <= Math.max(height, Terrain.WATER_Y); y++) {
                    chunk.set(x, y, z, layer(height, height - y));
                }
            }
        }
        return chunk;
    }

    private static VoxelState layer(int height, int depth) {
        if (depth < 0) {
            return WATER;
        }
        if (depth > SOIL_DEPTH) {
            return STONE;
        }
        return height <= Terrain.WATER_Y ? SAND : depth == 0 ? TURF : DIRT;
    }
}

package dev.ferrolux.bench.baseline;

import dev.ferrolux.sandbox.world.Chunk;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.World;

/** Blocks are read a section at a time, which is much quicker than asking the world for each. */
final class Sections {
    private Sections() {}

    /** Null if there is only air there. */
    static Section withBlocks(World world, int x, int y, int z) {
        Chunk chunk = world.chunk(x, z);
        int index = y - (world.dimension().minY() >> 4);
        if (chunk == null || index < 0 || index >= chunk.sectionCount()) {
            return null;
        }
        return chunk.section(index).hasOnlyAir() ? null : chunk.section(index);
    }
}

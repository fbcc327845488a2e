package dev.ferrolux.sandbox.world;

import dev.ferrolux.sandbox.world.block.VoxelState;

/** Hears of changes to a {@link World}, just after each one. */
public interface WorldListener {
    default void blockChanged(int x, int y, int z, VoxelState before, VoxelState after) {}

    /** A chunk was added, or took the place of another. */
    default void chunkLoaded(Chunk chunk) {}

    default void chunkUnloaded(Chunk chunk) {}

    /** Light changed in a section or in a cell that touches it. A new chunk's first light is not announced. */
    default void lightChanged(LightKind kind, int sectionX, int sectionY, int sectionZ) {}
}

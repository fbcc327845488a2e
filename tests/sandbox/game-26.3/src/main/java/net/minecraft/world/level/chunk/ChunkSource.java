package net.minecraft.world.level.chunk;

public abstract class ChunkSource {
    protected ChunkSource() {}

    /** Returns null for a chunk that is not loaded. */
    public LevelChunk getChunkNow(int x, int z) {
        throw new UnsupportedOperationException();
    }

}

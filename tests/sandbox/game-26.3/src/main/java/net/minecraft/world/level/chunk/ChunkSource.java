package net.minecraft.world.level.chunk;

public abstract class ChunkSource {
    protected ChunkSource() {}

    /** Returns null for a chunk that is not loaded. */
    public LevelChunk getChunkNow(int x, int z) {
        return loadedChunk(x, z);
    }

    protected abstract LevelChunk loadedChunk(int x, int z);
}

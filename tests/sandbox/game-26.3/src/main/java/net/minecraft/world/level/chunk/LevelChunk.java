package net.minecraft.world.level.chunk;

import dev.ferrolux.sandbox.world.Chunk;

public class LevelChunk extends ChunkAccess {
    public LevelChunk(Chunk chunk) {
        super(chunk);
    }
}

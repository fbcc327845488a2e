package net.minecraft.world.level.chunk;


public class LevelChunk extends ChunkAccess {

    protected LevelChunk() {}
}

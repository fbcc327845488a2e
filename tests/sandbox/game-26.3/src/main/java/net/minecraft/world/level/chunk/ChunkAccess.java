package net.minecraft.world.level.chunk;

import java.util.Arrays;
import net.minecraft.world.level.ChunkPos;

public abstract class ChunkAccess {

    public ChunkPos getPos() {
        throw new UnsupportedOperationException();
    }

    public LevelChunkSection[] getSections() {
        throw new UnsupportedOperationException();
    }

    protected ChunkAccess() {}
}

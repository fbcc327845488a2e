package net.minecraft.world.level.chunk;

import net.minecraft.world.level.block.state.BlockState;

public class LevelChunkSection {

    public boolean hasOnlyAir() {
        throw new UnsupportedOperationException();
    }

    public BlockState getBlockState(int x, int y, int z) {
        throw new UnsupportedOperationException();
    }

    public PalettedContainer<BlockState> getStates() {
        throw new UnsupportedOperationException();
    }

    public LevelChunkSection copy() {
        throw new UnsupportedOperationException();
    }

    protected LevelChunkSection() {}
}

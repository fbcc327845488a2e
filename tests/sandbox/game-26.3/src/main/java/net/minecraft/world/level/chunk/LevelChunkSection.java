package net.minecraft.world.level.chunk;

import net.minecraft.world.level.block.state.BlockState;

public class LevelChunkSection {
    private final PalettedContainer<BlockState> states;

    LevelChunkSection(PalettedContainer<BlockState> states) {
        this.states = states;
    }

    public boolean hasOnlyAir() {
        return states.hasOnlyAir();
    }

    public BlockState getBlockState(int x, int y, int z) {
        return states.get(x, y, z);
    }

    public PalettedContainer<BlockState> getStates() {
        return states;
    }

    public LevelChunkSection copy() {
        return new LevelChunkSection(states.copy());
    }
}

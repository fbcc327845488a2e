package net.minecraft.world.level;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.level.lighting.LevelLightEngine;

public abstract class Level implements LevelAccessor {

    @Override
    public boolean isClientSide() {
        throw new UnsupportedOperationException();
    }

    @Override
    public DimensionType dimensionType() {
        throw new UnsupportedOperationException();
    }

    public LevelLightEngine getLightEngine() {
        throw new UnsupportedOperationException();
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        throw new UnsupportedOperationException();
    }

    protected Level() {}
}

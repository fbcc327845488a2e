package net.minecraft.world.level;

import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.block.VoxelState;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

public enum EmptyBlockGetter implements BlockGetter {
    INSTANCE;

    @Override
    public BlockState getBlockState(BlockPos pos) {
        return BlockCatalog.stateOf(VoxelState.AIR);
    }

    @Override
    public int getMinY() {
        return 0;
    }

    @Override
    public int getHeight() {
        return 0;
    }
}

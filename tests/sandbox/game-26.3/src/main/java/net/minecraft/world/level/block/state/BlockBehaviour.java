package net.minecraft.world.level.block.state;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.material.MapColor;
import net.minecraft.world.phys.shapes.VoxelShape;

public abstract class BlockBehaviour {

    public abstract static class BlockStateBase {

        public Block getBlock() {
        throw new UnsupportedOperationException();
    }

        public boolean isAir() {
        throw new UnsupportedOperationException();
    }

        public boolean canOcclude() {
        throw new UnsupportedOperationException();
    }

        public boolean isSolidRender() {
        throw new UnsupportedOperationException();
    }

        public boolean hasOffsetFunction() {
        throw new UnsupportedOperationException();
    }

        public int getLightEmission() {
        throw new UnsupportedOperationException();
    }

        public int getLightDampening() {
        throw new UnsupportedOperationException();
    }

        public RenderShape getRenderShape() {
        throw new UnsupportedOperationException();
    }

        public MapColor getMapColor(BlockGetter level, BlockPos pos) {
        throw new UnsupportedOperationException();
    }

        public FluidState getFluidState() {
        throw new UnsupportedOperationException();
    }

        public VoxelShape getOcclusionShape() {
        throw new UnsupportedOperationException();
    }

        public VoxelShape getShape(BlockGetter level, BlockPos pos) {
        throw new UnsupportedOperationException();
    }

        public VoxelShape getCollisionShape(BlockGetter level, BlockPos pos) {
        throw new UnsupportedOperationException();
    }

        @Override
        public String toString() {
        throw new UnsupportedOperationException();
    }

    protected BlockStateBase() {}
}


    protected BlockBehaviour() {}
}

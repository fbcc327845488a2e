package net.minecraft.world.level.block.state;

import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.material.MapColor;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.joml.Vector3d;

public abstract class BlockBehaviour {
    protected BlockBehaviour() {}

    public abstract static class BlockStateBase {
        private final Block block;
        private final VoxelState state;

        protected BlockStateBase(Block block, VoxelState state) {
            this.block = block;
            this.state = state;
        }

        public Block getBlock() {
            return block;
        }

        public boolean isAir() {
            return state.isAir();
        }

        public boolean canOcclude() {
            return state.canOcclude();
        }

        public boolean isSolidRender() {
            return state.isSolidRender();
        }

        public boolean hasOffsetFunction() {
            return state.hasOffset();
        }

        public int getLightEmission() {
            return state.lightEmission();
        }

        public int getLightDampening() {
            return state.lightDampening();
        }

        public RenderShape getRenderShape() {
            return state.isInvisible() ? RenderShape.INVISIBLE : RenderShape.MODEL;
        }

        public MapColor getMapColor(BlockGetter level, BlockPos pos) {
            return MapColor.of(state.mapColour());
        }

        public FluidState getFluidState() {
            return new FluidState(state);
        }

        public VoxelShape getOcclusionShape() {
            return VoxelShape.of(canOcclude() ? state.shapes().occlusion() : List.of());
        }

        public VoxelShape getShape(BlockGetter level, BlockPos pos) {
            return placed(state.shapes().outline(), pos);
        }

        public VoxelShape getCollisionShape(BlockGetter level, BlockPos pos) {
            return placed(state.shapes().collision(), pos);
        }

        @Override
        public String toString() {
            return state.toString();
        }

        private VoxelShape placed(List<Box> boxes, BlockPos pos) {
            Vector3d offset = state.offsetAt(pos.getX(), pos.getZ());
            return VoxelShape.of(boxes.stream().map(box -> box.moved(offset)).toList());
        }
    }
}

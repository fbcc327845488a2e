package net.minecraft.world.level.block.state;

import dev.ferrolux.sandbox.world.block.VoxelState;
import net.minecraft.world.level.block.Block;

public class BlockState extends BlockBehaviour.BlockStateBase {
    public BlockState(Block block, VoxelState state) {
        super(block, state);
    }
}

package net.minecraft.world.level.block;

import java.util.Objects;
import net.minecraft.core.IdMapper;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;

public class Block extends BlockBehaviour {
    public static final IdMapper<BlockState> BLOCK_STATE_REGISTRY = new IdMapper<>();

    /** An unknown state counts as air, whose id is 0. */
    public static int getId(BlockState state) {
        throw new UnsupportedOperationException();
    }

    /** An unknown id counts as air. */
    public static BlockState stateById(int id) {
        throw new UnsupportedOperationException();
    }

    protected Block() {}
}

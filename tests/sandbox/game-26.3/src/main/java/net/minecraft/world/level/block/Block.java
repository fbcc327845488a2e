package net.minecraft.world.level.block;

import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Objects;
import net.minecraft.core.Holder;
import net.minecraft.core.IdMapper;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;

public class Block extends BlockBehaviour {
    public static final IdMapper<BlockState> BLOCK_STATE_REGISTRY = new IdMapper<>();

    private Holder.Reference<Block> holder;

    public Block() {}

    public final void register(String id) {
        holder = new Holder.Reference<>("block", id);
    }

    public Holder.Reference<Block> builtInRegistryHolder() {
        return holder;
    }

    /** An unknown state counts as air, whose id is 0. */
    public static int getId(BlockState state) {
        return Math.max(0, BLOCK_STATE_REGISTRY.getId(state));
    }

    /** An unknown id counts as air. */
    public static BlockState stateById(int id) {
        return Objects.requireNonNullElse(BLOCK_STATE_REGISTRY.byId(id), BlockCatalog.stateOf(VoxelState.AIR));
    }
}

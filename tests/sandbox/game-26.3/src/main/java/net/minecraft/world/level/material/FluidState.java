package net.minecraft.world.level.material;

import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Set;
import net.minecraft.core.TypedInstance;
import net.minecraft.tags.FluidTags;
import net.minecraft.tags.TagKey;

public final class FluidState implements TypedInstance<Fluid> {
    /** A source, amount 8, fills eight ninths of its cell. */
    private static final float AMOUNT_PER_BLOCK = 9;

    private final VoxelState state;

    public FluidState(VoxelState state) {
        this.state = state;
    }

    public boolean isEmpty() {
        return tagSet().isEmpty();
    }

    public float getOwnHeight() {
        return state.fluidAmount() / AMOUNT_PER_BLOCK;
    }

    @Override
    public Set<TagKey<Fluid>> tagSet() {
        return switch (state.fluid()) {
            case NONE -> Set.of();
            case WATER -> Set.of(FluidTags.WATER);
            case LAVA -> Set.of(FluidTags.LAVA);
        };
    }
}

package net.minecraft.world.level.material;

import java.util.Set;
import net.minecraft.core.TypedInstance;
import net.minecraft.tags.FluidTags;
import net.minecraft.tags.TagKey;

public final class FluidState implements TypedInstance<Fluid> {

    public boolean isEmpty() {
        throw new UnsupportedOperationException();
    }

    public float getOwnHeight() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Set<TagKey<Fluid>> tagSet() {
        throw new UnsupportedOperationException();
    }
}

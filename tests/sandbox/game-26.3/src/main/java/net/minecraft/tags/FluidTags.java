package net.minecraft.tags;

import net.minecraft.resources.Identifier;
import net.minecraft.world.level.material.Fluid;

public final class FluidTags {
    public static final TagKey<Fluid> WATER = new TagKey<>(Identifier.fromNamespaceAndPath("minecraft", "water"));
    public static final TagKey<Fluid> LAVA = new TagKey<>(Identifier.fromNamespaceAndPath("minecraft", "lava"));

    private FluidTags() {}
}

package net.minecraft.world.level.material;

/** Names the kind of a fluid tag. */
public abstract class Fluid {
    private Fluid() {}
}

package net.minecraft.world.level.block;

/** Ice, slime and honey, and the base of glass. Blue ice is one too, although it is opaque. */
public class HalfTransparentBlock extends Block {}

package net.minecraft.world.level.block;

/** Glass and copper grates. */
public class TransparentBlock extends HalfTransparentBlock {}

package net.minecraft.world.level.block;

public class TintedGlassBlock extends TransparentBlock {}

package net.minecraft.world.level.block;

public class FenceBlock extends Block {}

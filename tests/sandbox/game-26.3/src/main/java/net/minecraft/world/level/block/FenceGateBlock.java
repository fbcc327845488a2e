package net.minecraft.world.level.block;

public class FenceGateBlock extends Block {}

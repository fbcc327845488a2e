package net.minecraft.world.level.block;

public class BarrierBlock extends Block {}

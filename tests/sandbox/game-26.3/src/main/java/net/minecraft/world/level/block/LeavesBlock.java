package net.minecraft.world.level.block;

public class LeavesBlock extends Block {}

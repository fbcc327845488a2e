package net.minecraft.world.level.block;

/** Bars and glass panes alike. */
public class IronBarsBlock extends Block {}

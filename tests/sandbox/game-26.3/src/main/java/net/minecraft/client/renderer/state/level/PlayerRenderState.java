package net.minecraft.client.renderer.state.level;

public class PlayerRenderState {}

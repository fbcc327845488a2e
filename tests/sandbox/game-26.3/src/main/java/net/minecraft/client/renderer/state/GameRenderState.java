package net.minecraft.client.renderer.state;

import net.minecraft.client.renderer.state.level.LevelRenderState;

public class GameRenderState {
    public final LevelRenderState levelRenderState = new LevelRenderState();
    public final OptionsRenderState optionsRenderState = new OptionsRenderState();
    public boolean shouldRenderLevel;
}

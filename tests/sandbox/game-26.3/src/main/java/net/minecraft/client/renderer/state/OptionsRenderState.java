package net.minecraft.client.renderer.state;

public class OptionsRenderState {
    public boolean bobView;
}

package net.minecraft.client.renderer.state.level;

public class CameraEntityRenderState {
    /** Blindness and darkness do. */
    public boolean doesMobEffectBlockSky;
}

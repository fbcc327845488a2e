package net.minecraft.client.renderer.state.level;

public class LevelRenderState {
    public CameraRenderState cameraRenderState = new CameraRenderState();
    public final PlayerRenderState playerRenderState = new PlayerRenderState();
    public final SkyRenderState skyRenderState = new SkyRenderState();
    public long gameTime;
    public float worldPartialTicks;
}

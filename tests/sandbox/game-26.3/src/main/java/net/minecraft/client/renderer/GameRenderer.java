package net.minecraft.client.renderer;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.api.textures.GpuTextureView;
import dev.ferrolux.sandbox.game.client.Backstage;
import dev.ferrolux.sandbox.render.Cameras;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.fog.FogRenderer;
import net.minecraft.client.renderer.state.GameRenderState;
import net.minecraft.client.renderer.state.OptionsRenderState;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.client.renderer.state.level.PlayerRenderState;
import org.joml.Matrix4f;

/** Mixins aim at the calls in these methods, so they keep the game's calls, in the game's order. */
public class GameRenderer {
    private final Minecraft minecraft;
    private final Backstage backstage;
    private final GameRenderState gameRenderState = new GameRenderState();
    private final FogRenderer fogRenderer = new FogRenderer();
    private final ProjectionMatrixBuffer levelProjectionMatrixBuffer = new ProjectionMatrixBuffer();
    private final ProjectionMatrixBuffer hud3dProjectionMatrixBuffer = new ProjectionMatrixBuffer();
    private final Projection hudProjection = new Projection();

    public GameRenderer(Minecraft minecraft, Backstage backstage) {
        this.minecraft = minecraft;
        this.backstage = backstage;
    }

    /** Not in the game. */
    public Backstage backstage() {
        return backstage;
    }

    public GameRenderState gameRenderState() {
        return gameRenderState;
    }

    public RenderTarget mainRenderTarget() {
        return backstage.target();
    }

    public GpuTextureView levelLightmap() {
        return backstage.lightmap();
    }

    /** A hook for joining, leaving (null) and changing dimension. A portal's view of another level does not pass here. */
    public void setLevel(ClientLevel level) {}

    public void render() {
        backstage.clearFrame();
        if (gameRenderState.shouldRenderLevel) {
            renderLevel();
        }
        fogRenderer.endFrame();
        backstage.clearDepth();
        backstage.drawGui();
    }

    public void renderLevel() {
        LevelRenderState levelState = gameRenderState.levelRenderState;
        OptionsRenderState options = gameRenderState.optionsRenderState;
        CameraRenderState camera = levelState.cameraRenderState;
        double time = levelState.gameTime + (double) levelState.worldPartialTicks;
        Matrix4f projection = backstage.project(camera, options.bobView ? Cameras.bob(time) : new Matrix4f());
        backstage.setProjection(levelProjectionMatrixBuffer.getBuffer(projection));
        minecraft.levelRenderer.render(null, false, camera, null, camera.fogData.color, true, false);
        render3dHud(camera, levelState.playerRenderState, options, false);
    }

    private void render3dHud(
            CameraRenderState camera, PlayerRenderState player, OptionsRenderState options, boolean keepDepth) {
        backstage.worldHooksDone();
        hudProjection.matrix.set(camera.projectionMatrix);
        backstage.setProjection(hud3dProjectionMatrixBuffer.getBuffer(hudProjection));
        backstage.clearDepth();
        backstage.drawHand();
    }
}

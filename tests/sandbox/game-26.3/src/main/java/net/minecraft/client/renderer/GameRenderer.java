package net.minecraft.client.renderer;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.api.textures.GpuTextureView;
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

    public GameRenderState gameRenderState() {
        throw new UnsupportedOperationException();
    }

    public RenderTarget mainRenderTarget() {
        throw new UnsupportedOperationException();
    }

    public GpuTextureView levelLightmap() {
        throw new UnsupportedOperationException();
    }

    /** A hook for joining, leaving (null) and changing dimension. A portal's view of another level does not pass here. */
    public void setLevel(ClientLevel level) {}

    public void render() {
        throw new UnsupportedOperationException();
    }

    public void renderLevel() {
        throw new UnsupportedOperationException();
    }

    protected GameRenderer() {}
}

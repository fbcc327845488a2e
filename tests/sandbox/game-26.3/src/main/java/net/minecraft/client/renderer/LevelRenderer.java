package net.minecraft.client.renderer;

import com.mojang.blaze3d.resource.GraphicsResourceAllocator;
import com.mojang.renderpearl.api.buffers.GpuBufferSlice;
import dev.ferrolux.sandbox.game.client.Backstage;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import org.joml.Vector4f;

public class LevelRenderer {
    private final Backstage backstage;

    public LevelRenderer(Backstage backstage) {
        this.backstage = backstage;
    }

    public void render(
            GraphicsResourceAllocator allocator,
            boolean drawOutline,
            CameraRenderState camera,
            GpuBufferSlice fog,
            Vector4f fogColor,
            boolean drawSky,
            boolean keepDepth) {
        backstage.drawLevel(camera);
    }
}

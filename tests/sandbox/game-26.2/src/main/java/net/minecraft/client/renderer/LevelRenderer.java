package net.minecraft.client.renderer;

import com.mojang.blaze3d.buffers.GpuBufferSlice;
import com.mojang.blaze3d.resource.GraphicsResourceAllocator;
import dev.ferrolux.sandbox.game.client.Backstage;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

public class LevelRenderer {
    private final Backstage backstage;

    public LevelRenderer(Backstage backstage) {
        this.backstage = backstage;
    }

    public void render(
            GraphicsResourceAllocator allocator,
            DeltaTracker deltaTracker,
            boolean drawOutline,
            CameraRenderState camera,
            Matrix4fc viewRotation,
            GpuBufferSlice fog,
            Vector4f fogColor,
            boolean drawSky) {
        backstage.drawLevel(camera);
    }
}

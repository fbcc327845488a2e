package net.minecraft.client.renderer;

import com.mojang.blaze3d.resource.GraphicsResourceAllocator;
import com.mojang.renderpearl.api.buffers.GpuBufferSlice;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import org.joml.Vector4f;

public class LevelRenderer {

    public void render(
            GraphicsResourceAllocator allocator,
            boolean drawOutline,
            CameraRenderState camera,
            GpuBufferSlice fog,
            Vector4f fogColor,
            boolean drawSky,
            boolean keepDepth) {
        throw new UnsupportedOperationException();
    }

    protected LevelRenderer() {}
}

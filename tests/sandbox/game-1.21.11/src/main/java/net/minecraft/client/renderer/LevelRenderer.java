package net.minecraft.client.renderer;

import com.mojang.blaze3d.buffers.GpuBufferSlice;
import com.mojang.blaze3d.resource.GraphicsResourceAllocator;
import dev.ferrolux.sandbox.game.client.Backstage;
import net.minecraft.client.Camera;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.state.LevelRenderState;
import net.minecraft.world.level.dimension.DimensionType;
import org.joml.Matrix4f;
import org.joml.Vector4f;

public record LevelRenderer(Backstage backstage) {
    public void renderLevel(
            GraphicsResourceAllocator allocator,
            DeltaTracker deltaTracker,
            boolean drawOutline,
            Camera camera,
            Matrix4f viewRotation,
            Matrix4f projection,
            Matrix4f cullingProjection,
            GpuBufferSlice fog,
            Vector4f fogColor,
            boolean drawSky) {
        LevelRenderState state = Minecraft.getInstance().gameRenderer.getLevelRenderState();
        backstage.drawLevel(state.cameraRenderState);
        state.skyRenderState.skybox = DimensionType.Skybox.NONE;
    }
}

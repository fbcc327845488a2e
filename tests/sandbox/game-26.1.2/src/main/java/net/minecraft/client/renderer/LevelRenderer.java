package net.minecraft.client.renderer;

import com.mojang.blaze3d.buffers.GpuBufferSlice;
import com.mojang.blaze3d.resource.GraphicsResourceAllocator;
import dev.ferrolux.sandbox.game.client.Backstage;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.chunk.ChunkSectionsToRender;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.world.level.dimension.DimensionType;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

public record LevelRenderer(Backstage backstage) {
    /** As in the game, this ends by forgetting which sky it drew. */
    public void renderLevel(
            GraphicsResourceAllocator allocator,
            DeltaTracker deltaTracker,
            boolean drawOutline,
            CameraRenderState camera,
            Matrix4fc viewRotation,
            GpuBufferSlice fog,
            Vector4f fogColor,
            boolean drawSky,
            ChunkSectionsToRender sections) {
        backstage.drawLevel(camera);
        Minecraft.getInstance().gameRenderer.getGameRenderState().levelRenderState.skyRenderState.skybox =
                DimensionType.Skybox.NONE;
    }
}

package net.caffeinemc.mods.sodium.mixin;

import com.mojang.renderpearl.api.buffers.GpuBufferSlice;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.ProjectionMatrixBuffer;
import org.joml.Matrix4f;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Redirect;

/** Sodium takes the place of the call at which Ferrolux reads the projection. The game does not start if this fails. */
@Mixin(GameRenderer.class)
abstract class GameRendererMixin {
    @Redirect(
            method = "renderLevel()V",
            at = @At(value = "INVOKE", target = "Lnet/minecraft/client/renderer/ProjectionMatrixBuffer;getBuffer"))
    private GpuBufferSlice sodium$takeProjection(ProjectionMatrixBuffer buffer, Matrix4f projection) {
        return buffer.getBuffer(projection);
    }
}

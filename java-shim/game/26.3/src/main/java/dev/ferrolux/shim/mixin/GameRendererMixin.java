package dev.ferrolux.shim.mixin;

import static dev.ferrolux.shim.game.FrameMethods.DRAW_LEVEL;
import static dev.ferrolux.shim.game.FrameMethods.RENDER;
import static dev.ferrolux.shim.game.FrameMethods.RENDER_LEVEL;

import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.shim.game.FrameHooks;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.GameRenderer;
import org.joml.Matrix4f;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.ModifyArg;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

@Mixin(GameRenderer.class)
abstract class GameRendererMixin {
    private static final String UPLOAD_PROJECTION = "Lnet/minecraft/client/renderer/ProjectionMatrixBuffer;getBuffer("
            + "Lorg/joml/Matrix4f;)Lcom/mojang/renderpearl/api/buffers/GpuBufferSlice;";
    private static final String END_FOG = "Lnet/minecraft/client/renderer/fog/FogRenderer;endFrame()V";

    @Inject(method = RENDER, at = @At("HEAD"))
    private void ferrolux$frameStarted(CallbackInfo callback) {
        FrameHooks.frameStarted();
    }

    // Unlike a redirect, this leaves the call to Sodium, which wraps it too.
    @ModifyArg(method = RENDER_LEVEL, at = @At(value = "INVOKE", target = UPLOAD_PROJECTION))
    private Matrix4f ferrolux$projectionChosen(Matrix4f projection) {
        return FrameHooks.projectionChosen(projection);
    }

    @Inject(method = RENDER_LEVEL, at = @At(value = "INVOKE", target = DRAW_LEVEL, shift = At.Shift.AFTER))
    private void ferrolux$worldDrawn(CallbackInfo callback) {
        FrameHooks.worldDrawn();
    }

    @Inject(method = RENDER, at = @At(value = "INVOKE", target = END_FOG))
    private void ferrolux$handDrawn(CallbackInfo callback) {
        FrameHooks.stageReached(RenderStage.AFTER_HAND);
    }

    @Inject(method = RENDER, at = @At("TAIL"))
    private void ferrolux$guiDrawn(CallbackInfo callback) {
        FrameHooks.stageReached(RenderStage.AFTER_GUI);
    }

    @Inject(method = "setLevel(Lnet/minecraft/client/multiplayer/ClientLevel;)V", at = @At("HEAD"))
    private void ferrolux$levelChanged(ClientLevel level, CallbackInfo callback) {
        FrameHooks.levelChanged(level);
    }
}

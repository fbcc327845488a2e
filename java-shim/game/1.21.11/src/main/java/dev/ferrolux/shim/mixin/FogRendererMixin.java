package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.game.ViewHooks;
import java.nio.ByteBuffer;
import net.minecraft.client.renderer.fog.FogRenderer;
import org.joml.Vector4f;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

@Mixin(FogRenderer.class)
abstract class FogRendererMixin {
    @Inject(method = "updateBuffer(Ljava/nio/ByteBuffer;ILorg/joml/Vector4f;FFFFFF)V", at = @At("HEAD"))
    private void ferrolux$fogChosen(
            ByteBuffer buffer,
            int offset,
            Vector4f color,
            float start,
            float end,
            float distanceStart,
            float distanceEnd,
            float skyEnd,
            float cloudEnd,
            CallbackInfo callback) {
        ViewHooks.fogChosen(color, start, end, distanceStart, distanceEnd);
    }
}

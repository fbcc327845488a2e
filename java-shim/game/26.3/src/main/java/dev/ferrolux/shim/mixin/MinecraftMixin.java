package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.game.FrameHooks;
import net.minecraft.client.Minecraft;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

@Mixin(Minecraft.class)
abstract class MinecraftMixin {
    @Inject(method = "close()V", at = @At("HEAD"))
    private void ferrolux$gameClosing(CallbackInfo callback) {
        FrameHooks.gameClosing();
    }
}

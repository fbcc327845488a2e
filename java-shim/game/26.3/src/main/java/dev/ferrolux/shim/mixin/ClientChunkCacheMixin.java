package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.game.BlockHooks;
import net.minecraft.client.multiplayer.ClientChunkCache;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.LightLayer;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

@Mixin(ClientChunkCache.class)
abstract class ClientChunkCacheMixin {
    @Inject(
            method = "onLightUpdate(Lnet/minecraft/world/level/LightLayer;Lnet/minecraft/core/SectionPos;)V",
            at = @At("HEAD"))
    private void ferrolux$lightSpread(LightLayer layer, SectionPos section, CallbackInfo callback) {
        BlockHooks.lightSpread((ClientChunkCache) (Object) this, section);
    }
}

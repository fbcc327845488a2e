package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.ShimBackend;
import net.minecraft.server.packs.resources.ReloadableResourceManager;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

@Mixin(ReloadableResourceManager.class)
abstract class ReloadableResourceManagerMixin {
    // The new packs can be read as soon as this returns, which is before the render thread next looks.
    @Inject(
            method = "createReload(Ljava/util/concurrent/Executor;Ljava/util/concurrent/Executor;"
                    + "Ljava/util/concurrent/CompletableFuture;Ljava/util/List;)"
                    + "Lnet/minecraft/server/packs/resources/ReloadInstance;",
            at = @At("HEAD"))
    private void ferrolux$resourcesReloading(CallbackInfoReturnable<?> callback) {
        ShimBackend.get().resourcesReloaded();
    }
}

package example.prism.mixin;

import example.prism.Prism;
import net.minecraft.client.Minecraft;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** A client tick event that is the same on both loaders. */
@Mixin(Minecraft.class)
abstract class MinecraftMixin {
    @Unique
    private final Prism prism = new Prism();

    @Inject(method = "tick()V", at = @At("TAIL"))
    private void prism$tick(CallbackInfo callback) {
        prism.tick(Minecraft.getInstance());
    }
}

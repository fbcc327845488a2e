package example.lantern.mixin;

import example.lantern.Lantern;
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
    private final Lantern lantern = new Lantern();

    @Inject(method = "tick()V", at = @At("TAIL"))
    private void lantern$tick(CallbackInfo callback) {
        lantern.tick(Minecraft.getInstance());
    }
}

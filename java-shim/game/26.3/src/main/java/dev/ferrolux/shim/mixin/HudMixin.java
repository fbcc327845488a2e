package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.game.HudHooks;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.gui.Hud;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

@Mixin(Hud.class)
abstract class HudMixin {
    private static final String ARGUMENTS =
            "(Lnet/minecraft/client/gui/GuiGraphicsExtractor;Lnet/minecraft/client/DeltaTracker;)V";

    @Inject(method = "extractRenderState" + ARGUMENTS, at = @At("RETURN"))
    private void ferrolux$hudExtracted(GuiGraphicsExtractor graphics, DeltaTracker time, CallbackInfo callback) {
        HudHooks.hudExtracted(graphics);
    }
}

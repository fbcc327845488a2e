package dev.ferrolux.shim.mixin;

import dev.ferrolux.shim.game.FrameMethods;
import dev.ferrolux.shim.game.ViewHooks;
import net.minecraft.client.renderer.LevelRenderer;
import org.joml.Matrix4f;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyVariable;

@Mixin(LevelRenderer.class)
abstract class LevelRendererMixin {
    @ModifyVariable(method = FrameMethods.LEVEL_DRAWER, at = @At("HEAD"), argsOnly = true, ordinal = 0)
    private Matrix4f ferrolux$rotationChosen(Matrix4f rotation) {
        ViewHooks.rotationChosen(rotation);
        return rotation;
    }
}

package dev.ferrolux.shim.mixin;

import com.mojang.renderpearl.backend.vulkan.VulkanQueue;
import dev.ferrolux.shim.game.SubmissionStack;
import org.lwjgl.system.MemoryStack;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Redirect;

@Mixin(VulkanQueue.Submission.class)
abstract class VulkanSubmissionMixin {
    private static final String PUSH_STACK = "Lorg/lwjgl/system/MemoryStack;stackPush()Lorg/lwjgl/system/MemoryStack;";

    @Redirect(method = "close()V", at = @At(value = "INVOKE", target = PUSH_STACK))
    private MemoryStack ferrolux$submitting() {
        return SubmissionStack.current().push();
    }
}

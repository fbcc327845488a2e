package dev.ferrolux.shim.mixin;

import com.mojang.renderpearl.backend.vulkan.VulkanCommandEncoder;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import dev.ferrolux.shim.game.VulkanGraphics;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

@Mixin(VulkanDevice.class)
abstract class VulkanDeviceMixin {
    @Inject(
            method = "createCommandEncoder()Lcom/mojang/renderpearl/backend/vulkan/VulkanCommandEncoder;",
            at = @At("HEAD"))
    private void ferrolux$deviceUsed(CallbackInfoReturnable<VulkanCommandEncoder> callback) {
        VulkanGraphics.deviceUsed((VulkanDevice) (Object) this);
    }
}

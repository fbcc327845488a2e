package dev.ferrolux.sandbox.game.vulkan;

import static dev.ferrolux.sandbox.game.vulkan.Driver.check;
import static org.lwjgl.vulkan.VK12.*;

import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import com.mojang.renderpearl.backend.vulkan.VulkanGpuTexture;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;

/** Moves the first level of an image to and from the CPU, at four bytes a texel and with no stencil. */
public final class Transfers {
    private record Staging(long buffer, IntBuffer texels) {}

    private Transfers() {}

    /** Only records the copy, which runs when the frame is submitted. */
    public static void upload(VulkanDevice device, VulkanGpuTexture to, Consumer<IntBuffer> fill) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            Staging staging = stage(device, to, stack);
            fill.accept(staging.texels);
            device.createCommandEncoder()
                    .record(commands -> vkCmdCopyBufferToImage(
                            commands, staging.buffer, to.vkImage(), VK_IMAGE_LAYOUT_GENERAL, whole(to, stack)));
        }
    }

    /** Submits all that is recorded, and waits. */
    public static void download(VulkanDevice device, VulkanGpuTexture from, Consumer<IntBuffer> use) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            Staging staging = stage(device, from, stack);
            var toHost = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_HOST_READ_BIT);
            device.createCommandEncoder().record(commands -> {
                vkCmdCopyImageToBuffer(
                        commands, from.vkImage(), VK_IMAGE_LAYOUT_GENERAL, staging.buffer, whole(from, stack));
                vkCmdPipelineBarrier(
                        commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, toHost, null, null);
            });
            device.createCommandEncoder().finish();
            use.accept(staging.texels);
        }
    }

    private static VkBufferImageCopy.Buffer whole(VulkanGpuTexture texture, MemoryStack stack) {
        int aspect =
                texture.getFormat() == GpuFormat.RGBA8_UNORM ? VK_IMAGE_ASPECT_COLOR_BIT : VK_IMAGE_ASPECT_DEPTH_BIT;
        return VkBufferImageCopy.calloc(1, stack)
                .imageSubresource(layers -> layers.set(aspect, 0, 0, 1))
                .imageExtent(extent -> extent.set(texture.getWidth(0), texture.getHeight(0), 1));
    }

    private static Staging stage(VulkanDevice owner, VulkanGpuTexture texture, MemoryStack stack) {
        VkDevice device = owner.vkDevice();
        int texels = texture.getWidth(0) * texture.getHeight(0);
        VkBufferCreateInfo info = VkBufferCreateInfo.calloc(stack)
                .sType$Default()
                .size((long) texels * Integer.BYTES)
                .usage(VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        LongBuffer handle = stack.mallocLong(1);
        check(vkCreateBuffer(device, info, null, handle));
        long buffer = handle.get(0);
        VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
        vkGetBufferMemoryRequirements(device, buffer, needs);
        long memory = owner.driver()
                .allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        check(vkBindBufferMemory(device, buffer, memory, 0));
        owner.createCommandEncoder().queueForDestroy(() -> {
            vkDestroyBuffer(device, buffer, null);
            vkFreeMemory(device, memory, null);
        });
        PointerBuffer address = stack.mallocPointer(1);
        check(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, address));
        return new Staging(buffer, address.getIntBuffer(0, texels));
    }
}

package com.mojang.renderpearl.backend.vulkan;

import static dev.ferrolux.sandbox.game.vulkan.Driver.check;
import static org.lwjgl.vulkan.VK12.*;

import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.common.BaseGpuTexture;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;

/** As in the game, an image is in the {@code GENERAL} layout for all of its life. */
public class VulkanGpuTexture extends BaseGpuTexture {
    private final VulkanDevice device;
    private final long image;
    private final long memory;
    private boolean closed;

    public VulkanGpuTexture(VulkanDevice device, GpuTexture like) {
        super(like);
        this.device = device;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(VulkanConst.toVk(like.getFormat()))
                    .extent(extent -> extent.set(like.getWidth(0), like.getHeight(0), 1))
                    .mipLevels(like.getMipLevels())
                    .arrayLayers(1)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .usage(VulkanConst.textureUsageToVk(like.usage(), like.getFormat()));
            LongBuffer handle = stack.mallocLong(1);
            check(vkCreateImage(device.vkDevice(), info, null, handle));
            image = handle.get(0);
            VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
            vkGetImageMemoryRequirements(device.vkDevice(), image, needs);
            memory = device.driver().allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
            check(vkBindImageMemory(device.vkDevice(), image, memory, 0));

            int aspects = switch (like.getFormat()) {
                case RGBA8_UNORM -> VK_IMAGE_ASPECT_COLOR_BIT;
                case D32_FLOAT -> VK_IMAGE_ASPECT_DEPTH_BIT;
                default -> VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
            };
            var toGeneral = VkImageMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .newLayout(VK_IMAGE_LAYOUT_GENERAL)
                    .image(image)
                    .subresourceRange(range -> range.set(aspects, 0, like.getMipLevels(), 0, 1));
            int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
            device.createCommandEncoder()
                    .record(commands -> vkCmdPipelineBarrier(commands, all, all, 0, null, null, toGeneral));
        }
    }

    public long vkImage() {
        return image;
    }

    public void close() {
        closed = true;
        VkDevice owner = device.vkDevice();
        device.createCommandEncoder().queueForDestroy(() -> {
            vkDestroyImage(owner, image, null);
            vkFreeMemory(owner, memory, null);
        });
    }

    @Override
    public boolean isClosed() {
        return closed;
    }
}

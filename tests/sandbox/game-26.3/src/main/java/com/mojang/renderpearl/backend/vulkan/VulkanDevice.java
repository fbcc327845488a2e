package com.mojang.renderpearl.backend.vulkan;

import dev.ferrolux.sandbox.game.vulkan.Driver;
import org.lwjgl.vulkan.VkDevice;

public class VulkanDevice implements AutoCloseable {
    private final Driver driver = new Driver();
    private final VulkanQueue queue = new VulkanQueue(driver.queue(), driver.queueFamily());
    private final VulkanCommandEncoder encoder = new VulkanCommandEncoder(queue);

    public VulkanDevice() {}

    public final Driver driver() {
        return driver;
    }

    public VkDevice vkDevice() {
        return queue.vkQueue().getDevice();
    }

    public VulkanQueue graphicsQueue() {
        return queue;
    }

    /** Always the same one. */
    public VulkanCommandEncoder createCommandEncoder() {
        return encoder;
    }

    @Override
    public void close() {
        encoder.destroy();
        driver.close();
    }
}

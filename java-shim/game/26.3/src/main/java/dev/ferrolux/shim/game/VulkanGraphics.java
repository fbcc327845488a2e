package dev.ferrolux.shim.game;

import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.vulkan.VulkanConst;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import com.mojang.renderpearl.backend.vulkan.VulkanGpuTexture;
import dev.ferrolux.shim.jni.NativeEngine;
import dev.ferrolux.shim.jni.VulkanGame;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Lends the engine the game's Vulkan device, and puts the engine's commands among the game's own. */
public final class VulkanGraphics implements Graphics, VulkanGame {
    /** The game's front end has no getter for it. Null on OpenGL. */
    private static VulkanDevice latestDevice;

    private final VulkanDevice device = latestDevice;
    private final Map<Integer, VulkanGpuTexture> textures = new HashMap<>();
    private int lastName;

    /** 0 unless the engine is owed a signal. */
    private long semaphore;

    private long semaphoreValue;

    VulkanGraphics() {
        if (device == null) {
            throw new IllegalStateException("the game draws with Vulkan, but not through its own VulkanDevice");
        }
    }

    public static void deviceUsed(VulkanDevice device) {
        latestDevice = device;
    }

    @Override
    public void attach(long engine) {
        NativeEngine.attachVulkan(engine, this);
    }

    /** Each signal splits the game's submission, so one for all of the last frame has to do. */
    @Override
    public void frameStarted() {
        if (semaphore != 0) {
            device.createCommandEncoder()
                    .signalSemaphore(semaphore, semaphoreValue, VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
            semaphore = 0;
        }
    }

    @Override
    public int nameOf(GpuTexture texture) {
        if (!(texture instanceof VulkanGpuTexture own)) {
            return 0;
        }
        textures.values().removeIf(GpuTexture::isClosed);
        textures.put(++lastName, own);
        return lastName;
    }

    /** The game also works off this queue before it destroys its device. */
    @Override
    public void afterFramesInFlight(Runnable release) {
        device.createCommandEncoder().queueForDestroy(release::run);
    }

    @Override
    public long loader() {
        return VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr");
    }

    @Override
    public long instance() {
        return device.vkDevice().getPhysicalDevice().getInstance().address();
    }

    @Override
    public long physicalDevice() {
        return device.vkDevice().getPhysicalDevice().address();
    }

    @Override
    public long device() {
        return device.vkDevice().address();
    }

    @Override
    public long queueFamily() {
        return device.graphicsQueue().queueFamilyIndex();
    }

    @Override
    public long image(int name) {
        return texture(name).vkImage();
    }

    @Override
    public long imageFormat(int name) {
        GpuTexture texture = texture(name);
        return VulkanConst.toVk(texture.getFormat());
    }

    @Override
    public long imageUsage(int name) {
        GpuTexture texture = texture(name);
        return VulkanConst.textureUsageToVk(texture.usage(), texture.getFormat());
    }

    @Override
    public void execute(long commandBuffer) {
        SubmissionStack.current().addCommandBuffer();
        device.createCommandEncoder().execute(new VkCommandBuffer(commandBuffer, device.vkDevice()));
    }

    @Override
    public void signal(long timeline, long value) {
        semaphore = timeline;
        semaphoreValue = value;
    }

    private VulkanGpuTexture texture(int name) {
        VulkanGpuTexture texture = textures.get(name);
        if (texture == null || texture.isClosed()) {
            throw new IllegalStateException("the game has closed a texture that was about to be drawn with");
        }
        return texture;
    }
}

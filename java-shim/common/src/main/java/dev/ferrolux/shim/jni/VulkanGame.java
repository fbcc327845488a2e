package dev.ferrolux.shim.jni;

/** What the engine asks of a game that draws with Vulkan, by these names and on the render thread. Values are Vulkan's. */
public interface VulkanGame {
    /** The address of {@code vkGetInstanceProcAddr}. */
    long loader();

    long instance();

    long physicalDevice();

    long device();

    long queueFamily();

    /** Takes the name by which a message of {@link Wire} knows a texture. */
    long image(int name);

    long imageFormat(int name);

    long imageUsage(int name);

    /** Adds a finished command buffer to what the game has recorded for this frame. */
    void execute(long commandBuffer);

    /** Has a timeline semaphore signalled some time after all that is recorded so far has run. Values only grow. */
    void signal(long semaphore, long value);
}

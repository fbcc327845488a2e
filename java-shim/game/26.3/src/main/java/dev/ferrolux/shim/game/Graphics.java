package dev.ferrolux.shim.game;

import com.mojang.renderpearl.api.textures.GpuTexture;

/** All that the shim does differently for each of the game's graphics APIs. */
interface Graphics {
    /** Goes by the name alone, because under Vulkan any GL call aborts the JVM. */
    static Graphics named(String backendName) {
        return switch (backendName) {
            case "OpenGL" -> new GlGraphics();
            case "Vulkan" -> new VulkanGraphics();
            default ->
                throw new UnsupportedOperationException("the game draws with " + backendName
                        + "; set its graphics API to OpenGL or Vulkan in the video settings");
        };
    }

    void attach(long engine);

    default void frameStarted() {}

    /** The engine's name for a texture, or 0 if it is not one of this API's own. */
    int nameOf(GpuTexture texture);

    /** Runs {@code release} as soon as it cannot harm a frame that the GPU has yet to draw. */
    void afterFramesInFlight(Runnable release);
}

package dev.ferrolux.shim.game;

import com.mojang.blaze3d.systems.GpuDevice;
import com.mojang.blaze3d.systems.RenderSystem;
import dev.ferrolux.shim.frame.Device;

/** Asks the game about its graphics device. */
final class GameDevice {
    private GameDevice() {}

    static Device describe() {
        GpuDevice device = RenderSystem.getDevice();
        return new Device(
                device.getBackendName(),
                device.getVendor(),
                device.getRenderer(),
                device.getVersion(),
                clipsFromZero());
    }

    /** The game makes no use of clip control. */
    static boolean clipsFromZero() {
        return false;
    }
}

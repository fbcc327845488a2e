package dev.ferrolux.shim.game;

import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.renderpearl.api.device.DeviceInfo;
import dev.ferrolux.shim.frame.Device;

/** Asks the game about its graphics device, with no call to the driver. */
final class GameDevice {
    private GameDevice() {}

    static Device describe() {
        DeviceInfo info = RenderSystem.getDevice().getDeviceInfo();
        return new Device(info.backendName(), info.vendorName(), info.name(), info.driverInfo(), clipsFromZero());
    }

    /** Ask for each view: some builds of Iris change it while a pack is in use. */
    static boolean clipsFromZero() {
        return RenderSystem.getDevice().getDeviceInfo().isZZeroToOne();
    }
}

package com.mojang.renderpearl.api.device;

public interface GpuDevice {
    /** Not in the game. */
    static GpuDevice of(DeviceInfo info) {
        return () -> info;
    }

    DeviceInfo getDeviceInfo();
}

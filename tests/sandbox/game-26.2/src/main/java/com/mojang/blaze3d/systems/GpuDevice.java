package com.mojang.blaze3d.systems;

public class GpuDevice {
    private final DeviceInfo info;

    private GpuDevice(DeviceInfo info) {
        this.info = info;
    }

    /** Not in the game. */
    public static GpuDevice of(DeviceInfo info) {
        return new GpuDevice(info);
    }

    public DeviceInfo getDeviceInfo() {
        return info;
    }
}

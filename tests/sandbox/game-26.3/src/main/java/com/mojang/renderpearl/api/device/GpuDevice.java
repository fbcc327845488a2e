package com.mojang.renderpearl.api.device;

public interface GpuDevice {
    DeviceInfo getDeviceInfo();
}

package com.mojang.blaze3d.systems;

public interface GpuDevice {
    /** Not in the game. */
    static GpuDevice of(DeviceInfo info) {
        return () -> info;
    }

    /** Not in the game. */
    DeviceInfo getDeviceInfo();

    default String getBackendName() {
        return getDeviceInfo().backendName();
    }

    default String getVendor() {
        return getDeviceInfo().vendorName();
    }

    default String getRenderer() {
        return getDeviceInfo().name();
    }

    default String getVersion() {
        return getDeviceInfo().driverInfo();
    }
}

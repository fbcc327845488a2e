package com.mojang.blaze3d.systems;

import com.mojang.renderpearl.api.device.GpuDevice;

public class RenderSystem {
    private static GpuDevice device;
    private static Thread renderThread;

    private RenderSystem() {}

    public static void initRenderer(GpuDevice newDevice) {
        device = newDevice;
        renderThread = Thread.currentThread();
    }

    public static GpuDevice getDevice() {
        if (device == null) {
            throw new IllegalStateException("the graphics device does not exist yet");
        }
        return device;
    }

    public static boolean isOnRenderThread() {
        return Thread.currentThread() == renderThread;
    }
}

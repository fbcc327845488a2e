package com.mojang.blaze3d.pipeline;

import com.mojang.blaze3d.systems.RenderSystem;
import com.mojang.renderpearl.api.GpuFormat;
import net.minecraft.client.Minecraft;

public class TextureTarget extends RenderTarget {
    private final RenderTarget storage;

    /** Here, colour is always RGBA8 and depth D32F. {@code depthFormat} is null for no depth. */
    public TextureTarget(String label, int width, int height, GpuFormat colorFormat, GpuFormat depthFormat) {
        if (!RenderSystem.isOnRenderThread()) {
            throw new IllegalStateException("the target " + label + " is made off the render thread");
        }
        this.width = width;
        this.height = height;
        storage = Minecraft.getInstance().gameRenderer.backstage().createTarget(width, height);
        colorTexture = storage.colorTexture;
        depthTexture = depthFormat == null ? null : storage.depthTexture;
    }

    @Override
    public void destroyBuffers() {
        storage.destroyBuffers();
        super.destroyBuffers();
    }
}

package com.mojang.blaze3d.pipeline;

import com.mojang.renderpearl.api.textures.GpuTexture;

public abstract class RenderTarget {
    public int width;
    public int height;

    protected GpuTexture colorTexture;
    protected GpuTexture depthTexture;

    protected RenderTarget() {}

    public void destroyBuffers() {
        colorTexture = null;
        depthTexture = null;
    }

    /** Returns null once the buffers are destroyed. */
    public GpuTexture getColorTexture() {
        return colorTexture;
    }

    /** Returns null once the buffers are destroyed. */
    public GpuTexture getDepthTexture() {
        return depthTexture;
    }
}

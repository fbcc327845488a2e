package com.mojang.renderpearl.backend.opengl;

import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.backend.common.BaseGpuTexture;

/** Describes a texture that the engine owns. */
public class GlTexture extends BaseGpuTexture {
    private final int id;
    private boolean closed;

    public GlTexture(int id, int usage, GpuFormat format, int width, int height, int mipLevels) {
        super(usage, format, width, height, mipLevels);
        this.id = id;
    }

    public int glId() {
        return id;
    }

    public void close() {
        closed = true;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }
}

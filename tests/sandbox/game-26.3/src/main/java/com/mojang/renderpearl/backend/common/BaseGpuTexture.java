package com.mojang.renderpearl.backend.common;

import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.api.textures.GpuTexture;

public abstract class BaseGpuTexture implements GpuTexture {
    private final GpuFormat format;
    private final int width;
    private final int height;

    protected BaseGpuTexture(GpuFormat format, int width, int height) {
        this.format = format;
        this.width = width;
        this.height = height;
    }

    @Override
    public int getWidth(int mipLevel) {
        return width >> mipLevel;
    }

    @Override
    public int getHeight(int mipLevel) {
        return height >> mipLevel;
    }

    @Override
    public int getMipLevels() {
        return 1;
    }

    @Override
    public GpuFormat getFormat() {
        return format;
    }
}

package com.mojang.renderpearl.backend.common;

import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.api.textures.GpuTexture;

public abstract class BaseGpuTexture implements GpuTexture {
    private final int usage;
    private final GpuFormat format;
    private final int width;
    private final int height;
    private final int mipLevels;

    protected BaseGpuTexture(int usage, GpuFormat format, int width, int height, int mipLevels) {
        this.usage = usage;
        this.format = format;
        this.width = width;
        this.height = height;
        this.mipLevels = mipLevels;
    }

    protected BaseGpuTexture(GpuTexture like) {
        this(like.usage(), like.getFormat(), like.getWidth(0), like.getHeight(0), like.getMipLevels());
    }

    @Override
    public int usage() {
        return usage;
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
        return mipLevels;
    }

    @Override
    public GpuFormat getFormat() {
        return format;
    }
}

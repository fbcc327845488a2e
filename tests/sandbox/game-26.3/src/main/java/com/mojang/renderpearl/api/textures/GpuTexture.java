package com.mojang.renderpearl.api.textures;

import com.mojang.renderpearl.api.GpuFormat;

public interface GpuTexture {
    int getWidth(int mipLevel);

    int getHeight(int mipLevel);

    int getMipLevels();

    GpuFormat getFormat();

    boolean isClosed();
}

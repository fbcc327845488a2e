package com.mojang.renderpearl.api.textures;

import com.mojang.renderpearl.api.GpuFormat;

public interface GpuTexture {
    int USAGE_COPY_DST = 1;
    int USAGE_COPY_SRC = 2;
    int USAGE_TEXTURE_BINDING = 4;
    int USAGE_RENDER_ATTACHMENT = 8;

    int usage();

    int getWidth(int mipLevel);

    int getHeight(int mipLevel);

    int getMipLevels();

    GpuFormat getFormat();

    boolean isClosed();
}

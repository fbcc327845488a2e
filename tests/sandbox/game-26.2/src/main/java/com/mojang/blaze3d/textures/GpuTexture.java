package com.mojang.blaze3d.textures;

import com.mojang.blaze3d.GpuFormat;

public abstract class GpuTexture {
    public static final int USAGE_COPY_DST = 1;
    public static final int USAGE_COPY_SRC = 2;
    public static final int USAGE_TEXTURE_BINDING = 4;
    public static final int USAGE_RENDER_ATTACHMENT = 8;

    protected GpuTexture() {}

    public abstract int usage();

    public abstract int getWidth(int mipLevel);

    public abstract int getHeight(int mipLevel);

    public abstract int getMipLevels();

    public abstract GpuFormat getFormat();

    public abstract boolean isClosed();
}

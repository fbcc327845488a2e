package com.mojang.renderpearl.api.textures;

public interface GpuTextureView {
    GpuTexture texture();
}

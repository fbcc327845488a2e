package com.mojang.renderpearl.api.textures;

public interface GpuTextureView {
    /** Not in the game. */
    static GpuTextureView of(GpuTexture texture) {
        return () -> texture;
    }

    GpuTexture texture();
}

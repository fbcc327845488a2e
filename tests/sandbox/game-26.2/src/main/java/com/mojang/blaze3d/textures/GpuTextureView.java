package com.mojang.blaze3d.textures;

public class GpuTextureView {
    private final GpuTexture texture;

    private GpuTextureView(GpuTexture texture) {
        this.texture = texture;
    }

    /** Not in the game. */
    public static GpuTextureView of(GpuTexture texture) {
        return new GpuTextureView(texture);
    }

    public GpuTexture texture() {
        return texture;
    }
}

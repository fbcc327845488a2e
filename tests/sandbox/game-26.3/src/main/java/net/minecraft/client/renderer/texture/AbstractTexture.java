package net.minecraft.client.renderer.texture;

import com.mojang.renderpearl.api.textures.GpuTexture;

public abstract class AbstractTexture {
    public abstract GpuTexture getTexture();
}

package net.minecraft.client.renderer.texture;

import com.mojang.renderpearl.api.textures.GpuTexture;

public record TextureResources(GpuTexture texture) {}

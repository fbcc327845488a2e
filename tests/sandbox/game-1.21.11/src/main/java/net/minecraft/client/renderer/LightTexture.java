package net.minecraft.client.renderer;

import com.mojang.blaze3d.textures.GpuTextureView;

public record LightTexture(GpuTextureView getTextureView) {}

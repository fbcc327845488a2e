package dev.ferrolux.sandbox.game.client;

import com.mojang.renderpearl.api.textures.GpuTexture;
import dev.ferrolux.sandbox.render.DepthFormat;
import net.neoforged.neoforge.client.blaze3d.validation.ValidationGpuTexture;

/**
 * What other mods may change about a render target.
 *
 * @param wrapped whether textures are handed out inside a {@link ValidationGpuTexture}
 */
record TargetFormat(int width, int height, DepthFormat depth, boolean wrapped) {
    TargetFormat withSize(int newWidth, int newHeight) {
        return new TargetFormat(newWidth, newHeight, depth, wrapped);
    }

    GpuTexture handOut(GpuTexture texture) {
        return wrapped ? ValidationGpuTexture.wrap(texture) : texture;
    }
}

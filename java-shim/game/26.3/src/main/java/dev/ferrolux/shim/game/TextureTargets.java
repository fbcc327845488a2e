package dev.ferrolux.shim.game;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.blaze3d.pipeline.TextureTarget;
import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.api.textures.GpuTexture;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import dev.ferrolux.shim.jni.Wire;
import dev.ferrolux.shim.toolbox.GameTargets;
import dev.ferrolux.shim.toolbox.Image;
import dev.ferrolux.shim.toolbox.Surface;
import net.minecraft.client.Minecraft;

/** Backs the toolbox's targets with the game's own. */
final class TextureTargets implements GameTargets {
    private final Textures textures;

    TextureTargets(Textures textures) {
        this.textures = textures;
    }

    @Override
    public Surface main() {
        RenderTarget target = Minecraft.getInstance().gameRenderer.mainRenderTarget();
        return target.getColorTexture() == null ? null : describe(target);
    }

    @Override
    public Surface create(RenderTargetDescriptor descriptor, int width, int height) {
        GpuFormat depth = descriptor.depth() ? GpuFormat.D32_FLOAT : null;
        return describe(new TextureTarget(descriptor.label(), width, height, GpuFormat.RGBA8_UNORM, depth));
    }

    @Override
    public void destroy(Surface surface) {
        ((RenderTarget) surface.gameTarget()).destroyBuffers();
    }

    private Surface describe(RenderTarget target) {
        return new Surface(
                target,
                describe(target, target.getColorTexture(), Wire.Image.RGBA8),
                target.getDepthTexture() == null ? null : describe(target, target.getDepthTexture(), Wire.Image.DEPTH));
    }

    private Image describe(RenderTarget target, GpuTexture texture, int kind) {
        Textures.Known known = textures.identify(texture);
        return new Image(known.name(), known.serial(), target.width, target.height, kind);
    }
}

package dev.ferrolux.sandbox.game.client;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.GlState;

/** A render target over one of the engine's. As in the game, new storage means new texture objects. */
final class EngineTarget extends RenderTarget implements AutoCloseable {
    private final GlState gl;
    private TargetFormat format;
    private FrameTarget frame;
    private GlTexture colour;
    private GlTexture depth;

    EngineTarget(GlState gl, TargetFormat format) {
        this.gl = gl;
        create(format);
    }

    FrameTarget frame() {
        return frame;
    }

    TargetFormat format() {
        return format;
    }

    /** The old textures go first, so the driver is free to reuse their names. */
    void recreate(TargetFormat newFormat) {
        close();
        create(newFormat);
    }

    @Override
    public void close() {
        colour.close();
        depth.close();
        colorTexture = null;
        depthTexture = null;
        frame.close();
    }

    private void create(TargetFormat newFormat) {
        format = newFormat;
        width = format.width();
        height = format.height();
        frame = new FrameTarget(gl, width, height, format.depth());
        GpuFormat depthFormat = switch (format.depth()) {
            case D32F -> GpuFormat.D32_FLOAT;
            case D24S8 -> GpuFormat.D24_UNORM_S8_UINT;
            case D32FS8 -> GpuFormat.D32_FLOAT_S8_UINT;
        };
        colour = new GlTexture(frame.colourTexture(), GpuFormat.RGBA8_UNORM, width, height);
        depth = new GlTexture(frame.depthTexture(), depthFormat, width, height);
        colorTexture = format.handOut(colour);
        depthTexture = format.handOut(depth);
    }
}

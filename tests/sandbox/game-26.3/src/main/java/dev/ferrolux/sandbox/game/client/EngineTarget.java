package dev.ferrolux.sandbox.game.client;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.GlState;

/** A render target over one of the engine's. As in the game, new storage means new texture objects. */
final class EngineTarget extends RenderTarget implements AutoCloseable {
    /** The game's render targets and atlases have every usage but that of a cube map. */
    static final int FULL_USAGE = 15;

    private final GlState gl;
    private final VulkanDevice vulkan;
    private TargetFormat format;
    private FrameTarget frame;
    private EngineTexture colour;
    private EngineTexture depth;

    /** True while no mod can have drawn since the engine did. */
    private boolean untouched;

    EngineTarget(Backstage backstage, TargetFormat format) {
        gl = backstage.window.gl();
        vulkan = backstage.vulkan;
        create(format);
    }

    FrameTarget frame() {
        return frame;
    }

    TargetFormat format() {
        return format;
    }

    /** The engine has drawn both textures afresh. */
    void upload() {
        colour.upload();
        depth.upload();
    }

    void uploadDepth() {
        depth.upload();
    }

    /** Lets the engine draw on top of what mods have drawn. On Vulkan that takes a submit and a wait. */
    void drawOver(Runnable draw) {
        colour.download();
        draw.run();
        upload();
    }

    /** Runs code that takes the engine's own textures for the frame, straight after {@link #upload}. */
    void whileUntouched(Runnable inspection) {
        untouched = true;
        try {
            inspection.run();
        } finally {
            untouched = false;
        }
    }

    /** The old textures go first, so the driver is free to reuse their names. */
    void recreate(TargetFormat newFormat) {
        close();
        create(newFormat);
    }

    @Override
    public void destroyBuffers() {
        close();
    }

    @Override
    public void close() {
        colour.close();
        depth.close();
        super.destroyBuffers();
        frame.close();
    }

    private void create(TargetFormat newFormat) {
        format = newFormat;
        width = format.width();
        height = format.height();
        frame = new FrameTarget(gl, width, height, format.depth());
        GpuFormat depthFormat = switch (format.depth()) {
            case D32F, D32 -> GpuFormat.D32_FLOAT;
            case D24S8 -> GpuFormat.D24_UNORM_S8_UINT;
            case D32FS8 -> GpuFormat.D32_FLOAT_S8_UINT;
        };
        colour = new EngineTexture(
                vulkan, new GlTexture(frame.colourTexture(), FULL_USAGE, GpuFormat.RGBA8_UNORM, width, height, 1));
        depth = new EngineTexture(
                vulkan, new GlTexture(frame.depthTexture(), FULL_USAGE, depthFormat, width, height, 1));
        colorTexture = format.handOut(colour.forMods());
        depthTexture = format.handOut(depth.forMods());
        frame.setRefresh(() -> {
            if (!untouched) {
                colour.download();
            }
        });
    }
}

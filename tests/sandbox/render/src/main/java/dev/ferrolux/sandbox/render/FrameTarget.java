package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;

/** An RGBA8 colour texture and a depth texture to draw into. Unless a shader pack turns it round, depth is reversed: the sky is 0. */
public final class FrameTarget implements AutoCloseable {
    private final GlState gl;
    private final int width;
    private final int height;
    private final DepthFormat depthFormat;
    private final int colourTexture;
    private final int depthTexture;
    private final int framebuffer;
    private Runnable refresh = () -> {};

    public FrameTarget(GlState gl, int width, int height, DepthFormat depthFormat) {
        this.gl = gl;
        this.width = width;
        this.height = height;
        this.depthFormat = depthFormat;
        colourTexture = gl.createTexture(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, width, height, 1);
        depthTexture =
                gl.createTexture(depthFormat.internalFormat, depthFormat.format, depthFormat.type, width, height, 1);
        framebuffer = glGenFramebuffers();
        bind();
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colourTexture, 0);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, depthFormat.attachment, GL_TEXTURE_2D, depthTexture, 0);
        if (glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            close();
            throw new IllegalArgumentException(
                    "the driver cannot draw into " + width + " x " + height + " pixels with " + depthFormat);
        }
        glClear(GL_STENCIL_BUFFER_BIT);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public DepthFormat depthFormat() {
        return depthFormat;
    }

    public int colourTexture() {
        return colourTexture;
    }

    public int depthTexture() {
        return depthTexture;
    }

    public int framebuffer() {
        return framebuffer;
    }

    /** For a frame that others go on drawing elsewhere: runs before its colour is read or shown. */
    public void setRefresh(Runnable refresh) {
        this.refresh = refresh;
    }

    void refresh() {
        refresh.run();
    }

    public Picture readColour() {
        refresh();
        IntBuffer rows =
                read(GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, Integer.BYTES).asIntBuffer();
        int[] argb = new int[width * height];
        for (int y = height - 1; y >= 0; y--) {
            rows.get(argb, y * width, width);
        }
        return new Picture(width, height, argb);
    }

    /** Bottom row first. */
    public float[] readDepth() {
        float[] depth = new float[width * height];
        read(GL_DEPTH_COMPONENT, GL_FLOAT, Float.BYTES).asFloatBuffer().get(depth);
        return depth;
    }

    /** Bottom row first. */
    public byte[] readStencil() {
        byte[] stencil = new byte[width * height];
        read(GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, 1).get(stencil);
        return stencil;
    }

    @Override
    public void close() {
        gl.deleteFramebuffer(framebuffer);
        gl.deleteTexture(colourTexture);
        gl.deleteTexture(depthTexture);
    }

    /** Starts a pass. The scissor test stays on after it, as it may in the game. */
    void bind() {
        gl.bindDraw(framebuffer);
        gl.set(GL_SCISSOR_TEST, true);
        glScissor(0, 0, width, height);
        gl.viewport(width, height);
    }

    /** Clears colour and depth. The game's clear colour has no alpha. */
    void clear(float red, float green, float blue) {
        clearDepth();
        glClearColor(red, green, blue, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void clearDepth() {
        bind();
        gl.depthMask(true);
        glClearDepth(gl.skyDepth());
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    private ByteBuffer read(int format, int type, int bytesPerPixel) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(width * height * bytesPerPixel);
        gl.bindRead(framebuffer);
        glPixelStorei(GL_PACK_ROW_LENGTH, width);
        glPixelStorei(GL_PACK_SKIP_ROWS, 0);
        glPixelStorei(GL_PACK_SKIP_PIXELS, 0);
        glPixelStorei(GL_PACK_ALIGNMENT, bytesPerPixel);
        glReadPixels(0, 0, width, height, format, type, pixels);
        return pixels;
    }
}

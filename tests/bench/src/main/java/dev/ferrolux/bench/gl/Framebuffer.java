package dev.ferrolux.bench.gl;

import static org.lwjgl.opengl.GL33C.*;

/** A framebuffer over textures that it does not own. */
public record Framebuffer(int name, int width, int height) implements AutoCloseable {
    /** Either texture may be 0. */
    public static Framebuffer of(int colour, int depth, int width, int height) {
        int name = glGenFramebuffers();
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
        glDrawBuffer(colour == 0 ? GL_NONE : GL_COLOR_ATTACHMENT0);
        glReadBuffer(colour == 0 ? GL_NONE : GL_COLOR_ATTACHMENT0);
        int status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException("incomplete framebuffer: 0x" + Integer.toHexString(status));
        }
        return new Framebuffer(name, width, height);
    }

    public void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glViewport(0, 0, width, height);
    }

    public void bindAndClear() {
        bind();
        glClearBufferfv(GL_COLOR, 0, new float[4]);
    }

    public void copyFrom(int source, int bufferBits) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, bufferBits, GL_NEAREST);
    }

    /** The mean of one channel over all pixels. */
    public double mean(int channel) {
        float[] values = new float[width * height];
        bind();
        glReadPixels(0, 0, width, height, channel, GL_FLOAT, values);
        double sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum / values.length;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(name);
    }
}

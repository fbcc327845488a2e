package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

/** The game's own depth formats, and the two that a mod gets by asking for stencil. */
public enum DepthFormat {
    D32F(GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_DEPTH_ATTACHMENT),
    /** Fixed point, before 26.2. */
    D32(GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT, GL_FLOAT, GL_DEPTH_ATTACHMENT),
    D24S8(GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, GL_DEPTH_STENCIL_ATTACHMENT),
    D32FS8(GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, GL_DEPTH_STENCIL_ATTACHMENT);

    final int internalFormat;
    final int format;
    final int type;
    final int attachment;

    DepthFormat(int internalFormat, int format, int type, int attachment) {
        this.internalFormat = internalFormat;
        this.format = format;
        this.type = type;
        this.attachment = attachment;
    }
}

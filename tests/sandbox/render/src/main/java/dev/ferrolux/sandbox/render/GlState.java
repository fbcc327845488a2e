package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.ARBClipControl.*;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.lwjgl.opengl.GL33C;

/**
 * The game's cache of GL state. Like the game's, it skips a call that it believes would change nothing, so a mod that
 * leaves any of this state changed spoils what is drawn next.
 */
public final class GlState {
    private static final int TEXTURE_UNITS = 12;

    private final boolean hasClipControl;
    private final Set<Integer> enabled = new HashSet<>();
    private final int[] textures = new int[TEXTURE_UNITS];
    private int activeUnit;
    private int readFramebuffer;
    private int drawFramebuffer;
    private int program;
    private boolean depthMask = true;
    private boolean zeroToOne;
    private boolean reversedDepth = true;
    private boolean cachesViewport;
    private int viewportWidth;
    private int viewportHeight;

    /** Sets what the game sets once and relies on from then on. */
    GlState(boolean zeroToOne) {
        this.zeroToOne = zeroToOne;
        hasClipControl = zeroToOne;
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        glEnable(GL_PROGRAM_POINT_SIZE);
        // Every pass has the same depth test and blend, so a cache would never set them again.
        glDepthFunc(GL_GEQUAL);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Whether clip depth runs from 0 to 1, and not from -1. */
    public boolean zeroToOne() {
        return zeroToOne;
    }

    /** Iris caches the viewport too, and some builds give up clip control. */
    void adaptTo(ShaderPack pack) {
        cachesViewport = pack != null;
        viewportWidth = 0;
        if (hasClipControl) {
            zeroToOne = pack == null || pack.depth() != ShaderPack.Depth.FORWARD_FROM_MINUS_ONE;
            glClipControl(GL33C.GL_LOWER_LEFT, zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
        }
    }

    void reverseDepth(boolean reversed) {
        if (reversedDepth != reversed) {
            reversedDepth = reversed;
            glDepthFunc(reversed ? GL_GEQUAL : GL_LEQUAL);
        }
    }

    /** As it is stored. */
    float skyDepth() {
        return reversedDepth ? 0 : 1;
    }

    void viewport(int width, int height) {
        if (!cachesViewport || viewportWidth != width || viewportHeight != height) {
            viewportWidth = width;
            viewportHeight = height;
            glViewport(0, 0, width, height);
        }
    }

    void set(int capability, boolean on) {
        if (on && enabled.add(capability)) {
            glEnable(capability);
        } else if (!on && enabled.remove(capability)) {
            glDisable(capability);
        }
    }

    void depthMask(boolean write) {
        if (depthMask != write) {
            depthMask = write;
            glDepthMask(write);
        }
    }

    void useProgram(int name) {
        if (program != name) {
            program = name;
            glUseProgram(name);
        }
    }

    /** Leaves the unit active. */
    void bindTexture(int unit, int name) {
        if (activeUnit != unit) {
            activeUnit = unit;
            glActiveTexture(GL_TEXTURE0 + unit);
        }
        if (textures[unit] != name) {
            textures[unit] = name;
            glBindTexture(GL_TEXTURE_2D, name);
        }
    }

    void bindRead(int framebuffer) {
        if (readFramebuffer != framebuffer) {
            readFramebuffer = framebuffer;
            glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        }
    }

    void bindDraw(int framebuffer) {
        if (drawFramebuffer != framebuffer) {
            drawFramebuffer = framebuffer;
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        }
    }

    /** Makes a texture as the game does: mutable storage, with filtering left to sampler objects. */
    int createTexture(int internalFormat, int format, int type, int width, int height, int mipLevels) {
        int name = glGenTextures();
        bindTexture(0, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mipLevels - 1);
        for (int level = 0; level < mipLevels; level++) {
            glTexImage2D(
                    GL_TEXTURE_2D, level, internalFormat, width >> level, height >> level, 0, format, type, (ByteBuffer)
                            null);
        }
        return name;
    }

    /** Fills a target with 0.5, as a driver's fresh memory may be full of anything. */
    public void spoil(FrameTarget target) {
        float[] texels = new float[target.width() * target.height()];
        Arrays.fill(texels, 0.5f);
        prepareUpload(target.width());
        bindTexture(0, target.colourTexture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, target.width(), target.height(), GL_RED, GL_FLOAT, texels);
        bindTexture(0, target.depthTexture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, target.width(), target.height(), GL_DEPTH_COMPONENT, GL_FLOAT, texels);
    }

    /** Writes a square of ARGB texels. As in the game, the row length stays set afterwards. */
    void upload(int texture, int level, int x, int y, int size, int[] argb) {
        bindTexture(0, texture);
        prepareUpload(size);
        glTexSubImage2D(GL_TEXTURE_2D, level, x, y, size, size, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb);
    }

    private static void prepareUpload(int rowLength) {
        glPixelStorei(GL_UNPACK_ROW_LENGTH, rowLength);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, 0);
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, 0);
        glPixelStorei(GL_UNPACK_ALIGNMENT, Integer.BYTES);
    }

    void deleteTexture(int name) {
        glDeleteTextures(name);
        Arrays.setAll(textures, unit -> textures[unit] == name ? 0 : textures[unit]);
    }

    void deleteFramebuffer(int name) {
        glDeleteFramebuffers(name);
        readFramebuffer = readFramebuffer == name ? 0 : readFramebuffer;
        drawFramebuffer = drawFramebuffer == name ? 0 : drawFramebuffer;
    }
}

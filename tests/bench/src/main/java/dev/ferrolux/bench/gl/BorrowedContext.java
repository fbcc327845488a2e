package dev.ferrolux.bench.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;

/**
 * Lends out the game's context in a plain state, and puts the game's state back afterwards. A Java mod would go through
 * the game's state cache instead, at next to no cost, so this is never timed.
 */
public final class BorrowedContext {
    private static final int UNITS = 8;
    private static final int[] SWITCHES = {
        GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST, GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL
    };
    private static final int[] PIXEL_STORES = {
        GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS, GL_UNPACK_IMAGE_HEIGHT, GL_PACK_ROW_LENGTH
    };

    private final List<Runnable> undo = new ArrayList<>();

    private BorrowedContext() {}

    public static void run(Runnable work) {
        BorrowedContext context = new BorrowedContext();
        context.saveBindings();
        context.saveSettings();
        try {
            work.run();
        } finally {
            context.undo.reversed().forEach(Runnable::run);
        }
    }

    private void saveBindings() {
        int activeUnit = glGetInteger(GL_ACTIVE_TEXTURE);
        undo.add(() -> glActiveTexture(activeUnit));
        for (int each = 0; each < UNITS; each++) {
            int unit = each;
            glActiveTexture(GL_TEXTURE0 + unit);
            int flat = glGetInteger(GL_TEXTURE_BINDING_2D);
            int sampler = glGetInteger(GL_SAMPLER_BINDING);
            int block = glGetIntegeri(GL_UNIFORM_BUFFER_BINDING, unit);
            long start = glGetInteger64i(GL_UNIFORM_BUFFER_START, unit);
            long size = glGetInteger64i(GL_UNIFORM_BUFFER_SIZE, unit);
            undo.add(() -> {
                glActiveTexture(GL_TEXTURE0 + unit);
                glBindTexture(GL_TEXTURE_2D, flat);
                glBindSampler(unit, sampler);
                if (size > 0) {
                    glBindBufferRange(GL_UNIFORM_BUFFER, unit, block, start, size);
                } else {
                    glBindBufferBase(GL_UNIFORM_BUFFER, unit, block);
                }
            });
        }
        int program = glGetInteger(GL_CURRENT_PROGRAM);
        int vertexArray = glGetInteger(GL_VERTEX_ARRAY_BINDING);
        int vertices = glGetInteger(GL_ARRAY_BUFFER_BINDING);
        int read = glGetInteger(GL_READ_FRAMEBUFFER_BINDING);
        int draw = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        undo.add(() -> {
            glUseProgram(program);
            glBindVertexArray(vertexArray);
            glBindBuffer(GL_ARRAY_BUFFER, vertices);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw);
        });
    }

    private void saveSettings() {
        for (int capability : SWITCHES) {
            undo.add(glIsEnabled(capability) ? () -> glEnable(capability) : () -> glDisable(capability));
            glDisable(capability);
        }
        for (int store : PIXEL_STORES) {
            int value = glGetInteger(store);
            undo.add(() -> glPixelStorei(store, value));
            glPixelStorei(store, 0);
        }
        int[] viewport = integers(GL_VIEWPORT);
        int[] colourMask = integers(GL_COLOR_WRITEMASK);
        boolean depthMask = glGetBoolean(GL_DEPTH_WRITEMASK);
        int depthFunction = glGetInteger(GL_DEPTH_FUNC);
        int culledFace = glGetInteger(GL_CULL_FACE_MODE);
        int[] blend = {
            glGetInteger(GL_BLEND_SRC_RGB), glGetInteger(GL_BLEND_DST_RGB),
            glGetInteger(GL_BLEND_SRC_ALPHA), glGetInteger(GL_BLEND_DST_ALPHA)
        };
        undo.add(() -> {
            glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
            glColorMask(colourMask[0] != 0, colourMask[1] != 0, colourMask[2] != 0, colourMask[3] != 0);
            glDepthMask(depthMask);
            glDepthFunc(depthFunction);
            glCullFace(culledFace);
            glBlendFuncSeparate(blend[0], blend[1], blend[2], blend[3]);
        });
        glColorMask(true, true, true, true);
        glBlendFunc(GL_ONE, GL_ONE);
    }

    private static int[] integers(int name) {
        int[] values = new int[4];
        glGetIntegerv(name, values);
        return values;
    }
}

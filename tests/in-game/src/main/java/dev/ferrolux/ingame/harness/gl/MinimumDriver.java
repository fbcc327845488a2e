package dev.ferrolux.ingame.harness.gl;

import static java.util.Map.entry;
import static org.lwjgl.opengl.GL33C.*;

import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;

/** Reports the smallest limits that OpenGL 3.3 allows, and counts going past one as a fault. */
final class MinimumDriver implements Driver {
    private static final int UNIFORM_BLOCK_BYTES = 16 * 1024;
    private static final int UNIFORM_ALIGNMENT_BYTES = 256;
    /** GL allows 1,024, which would not even hold the game's window. This is what Ferrolux says that it needs. */
    private static final int TEXELS_2D = 4096;

    private static final int TEXELS_3D = 256;
    private static final int ARRAY_LAYERS = 256;

    private static final Map<Integer, Integer> LIMITS = Map.ofEntries(
            entry(GL_MAX_UNIFORM_BLOCK_SIZE, UNIFORM_BLOCK_BYTES),
            entry(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, UNIFORM_ALIGNMENT_BYTES),
            entry(GL_MAX_TEXTURE_SIZE, TEXELS_2D),
            entry(GL_MAX_RENDERBUFFER_SIZE, TEXELS_2D),
            entry(GL_MAX_3D_TEXTURE_SIZE, TEXELS_3D),
            entry(GL_MAX_ARRAY_TEXTURE_LAYERS, ARRAY_LAYERS),
            entry(GL_MAX_TEXTURE_IMAGE_UNITS, 16),
            entry(GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16),
            entry(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, 48),
            entry(GL_MAX_VERTEX_UNIFORM_BLOCKS, 12),
            entry(GL_MAX_FRAGMENT_UNIFORM_BLOCKS, 12),
            entry(GL_MAX_UNIFORM_BUFFER_BINDINGS, 36),
            entry(GL_MAX_VERTEX_ATTRIBS, 16));

    @Override
    public long after(GlCall call, long result, Consumer<String> faults) {
        switch (call.name()) {
            case "glGetIntegerv" -> {
                Integer limit = LIMITS.get(call.intArgument(0));
                if (limit != null) {
                    MemoryUtil.memPutInt(call.arguments()[1], limit);
                }
            }
            case "glTexImage2D", "glTexStorage2D" -> checkSize(call, faults, TEXELS_2D, TEXELS_2D);
            case "glTexImage3D", "glTexStorage3D" -> {
                if (call.intArgument(0) == GL_TEXTURE_3D) {
                    checkSize(call, faults, TEXELS_3D, TEXELS_3D, TEXELS_3D);
                } else {
                    checkSize(call, faults, TEXELS_2D, TEXELS_2D, ARRAY_LAYERS);
                }
            }
            case "glBindBufferRange" -> {
                long offset = call.arguments()[3];
                if (call.intArgument(0) == GL_UNIFORM_BUFFER && offset % UNIFORM_ALIGNMENT_BYTES != 0) {
                    faults.accept("a uniform buffer is bound at the unaligned offset " + offset);
                }
            }
            case "glLinkProgram" -> checkUniformBlocks(call.intArgument(0), faults);
            default -> {}
        }
        return result;
    }

    /** In all four allocation calls, the sizes follow the target, the level or level count, and the format. */
    private static void checkSize(GlCall call, Consumer<String> faults, int... limits) {
        for (int axis = 0; axis < limits.length; axis++) {
            int size = call.intArgument(3 + axis);
            if (size > limits[axis]) {
                faults.accept("%s asks for %d texels on an axis limited to %d".formatted(call, size, limits[axis]));
            }
        }
    }

    private static void checkUniformBlocks(int program, Consumer<String> faults) {
        for (int block = 0; block < glGetProgrami(program, GL_ACTIVE_UNIFORM_BLOCKS); block++) {
            int bytes = glGetActiveUniformBlocki(program, block, GL_UNIFORM_BLOCK_DATA_SIZE);
            if (bytes > UNIFORM_BLOCK_BYTES) {
                faults.accept("the uniform block %s has %d bytes"
                        .formatted(glGetActiveUniformBlockName(program, block), bytes));
            }
        }
    }
}

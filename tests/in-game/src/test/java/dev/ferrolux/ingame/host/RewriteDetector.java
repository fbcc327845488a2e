package dev.ferrolux.ingame.host;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.ingame.harness.gl.GlCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;

/**
 * Finds uploads into an object that the GPU may still be reading for an earlier frame, on which macOS and Intel
 * drivers wait. They track whole objects, so writing to another range of the same one counts too.
 */
final class RewriteDetector implements Consumer<GlCall> {
    private static final int FRAMES_IN_FLIGHT = 2;
    /** GL 3.3's minimum for texture units and vertex attributes, and more than that for a stage's uniform blocks. */
    private static final int SLOTS = 16;

    private static final Map<Integer, Integer> BINDING_QUERIES = Map.of(
            GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING,
            GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING,
            GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING,
            GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING,
            GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING,
            GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER,
            GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER,
            GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D,
            GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D,
            GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY);

    private final Storage buffers = new Storage();
    private final Storage textures = new Storage();
    private int frame;
    private int writes;

    /** The objects of one kind. */
    private final class Storage {
        final Map<Integer, Integer> readInThisFrame = new HashMap<>();
        final Map<Integer, Integer> lastRead = new HashMap<>();
        final List<String> rewritten = new ArrayList<>();

        void read(int name) {
            readInThisFrame.put(name, frame);
        }

        void write(GlCall call, int name) {
            writes++;
            Integer readIn = lastRead.get(name);
            if (readIn != null && frame - readIn <= FRAMES_IN_FLIGHT) {
                rewritten.add(
                        "%s writes object %d in frame %d, which frame %d read".formatted(call, name, frame, readIn));
            }
        }

        /** New storage under an old name owes nothing to earlier frames. */
        void renew(int name) {
            readInThisFrame.remove(name);
            lastRead.remove(name);
        }

        void delete(GlCall call) {
            for (long index = 0; index < call.intArgument(0); index++) {
                renew(MemoryUtil.memGetInt(call.arguments()[1] + index * Integer.BYTES));
            }
        }

        void endFrame() {
            lastRead.putAll(readInThisFrame);
            readInThisFrame.clear();
        }
    }

    void endFrame() {
        buffers.endFrame();
        textures.endFrame();
        frame++;
    }

    int writes() {
        return writes;
    }

    List<String> rewrittenBuffers() {
        return buffers.rewritten;
    }

    List<String> rewrittenTextures() {
        return textures.rewritten;
    }

    @Override
    public void accept(GlCall call) {
        switch (call.name()) {
            case "glBufferSubData", "glMapBuffer" -> buffers.write(call, bound(call.intArgument(0)));
            case "glBufferData", "glBufferStorage" -> {
                buffers.renew(bound(call.intArgument(0)));
                writes++;
            }
            case "glMapBufferRange" -> {
                if ((call.intArgument(3) & GL_MAP_INVALIDATE_BUFFER_BIT) != 0) {
                    buffers.renew(bound(call.intArgument(0)));
                }
                buffers.write(call, bound(call.intArgument(0)));
            }
            case "glCopyBufferSubData" -> {
                buffers.read(bound(call.intArgument(0)));
                buffers.write(call, bound(call.intArgument(1)));
            }
            case "glTexSubImage2D", "glTexSubImage3D" -> {
                buffers.read(bound(GL_PIXEL_UNPACK_BUFFER));
                textures.write(call, bound(call.intArgument(0)));
            }
            case "glTexImage2D", "glTexImage3D" -> textures.renew(bound(call.intArgument(0)));
            case "glDeleteBuffers" -> buffers.delete(call);
            case "glDeleteTextures" -> textures.delete(call);
            default -> {
                if (call.isDraw()) {
                    readEverythingBound();
                }
            }
        }
    }

    private void readEverythingBound() {
        int activeUnit = glGetInteger(GL_ACTIVE_TEXTURE);
        buffers.read(bound(GL_ELEMENT_ARRAY_BUFFER));
        for (int slot = 0; slot < SLOTS; slot++) {
            buffers.read(glGetIntegeri(GL_UNIFORM_BUFFER_BINDING, slot));
            if (glGetVertexAttribi(slot, GL_VERTEX_ATTRIB_ARRAY_ENABLED) != 0) {
                buffers.read(glGetVertexAttribi(slot, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
            }
            glActiveTexture(GL_TEXTURE0 + slot);
            List.of(GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY).forEach(target -> textures.read(bound(target)));
        }
        glActiveTexture(activeUnit);
    }

    private static int bound(int target) {
        return glGetInteger(BINDING_QUERIES.get(target));
    }
}

package dev.ferrolux.ingame.host;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.ingame.harness.gl.GlCall;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the calls that llvmpipe makes look cheap and a GPU does not. */
final class StallDetector implements Consumer<GlCall> {
    private final Set<String> stalls = new LinkedHashSet<>();

    List<String> stalls() {
        return List.copyOf(stalls);
    }

    @Override
    public void accept(GlCall call) {
        switch (call.name()) {
            case "glCompileShader", "glLinkProgram", "glProgramBinary" -> note(call, "compiles a shader", true);
            case "glReadPixels", "glGetTexImage", "glGetBufferSubData" -> note(call, "reads back", true);
            case "glMapBuffer" -> note(call, "reads back", call.intArgument(1) != GL_WRITE_ONLY);
            case "glMapBufferRange" -> note(call, "reads back", (call.intArgument(3) & GL_MAP_READ_BIT) != 0);
            case "glFinish" -> note(call, "waits for the GPU", true);
            case "glClientWaitSync" -> note(call, "waits for the GPU", call.arguments()[2] != 0);
            case "glBlitFramebuffer" -> note(call, "copies depth", (call.intArgument(8) & GL_DEPTH_BUFFER_BIT) != 0);
            case "glCopyTexImage2D", "glCopyTexSubImage2D" ->
                note(call, "copies depth", holdsDepth(call.intArgument(0)));
            case "glCopyImageSubData" ->
                note(call, "copies depth", holdsDepth2d(call.intArgument(0), call.intArgument(1)));
            default -> {}
        }
    }

    private void note(GlCall call, String what, boolean applies) {
        if (applies) {
            stalls.add(call + " " + what);
        }
    }

    private static boolean holdsDepth2d(int texture, int target) {
        if (target != GL_TEXTURE_2D) {
            return false;
        }
        int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
        glBindTexture(target, texture);
        boolean depth = holdsDepth(target);
        glBindTexture(target, bound);
        return depth;
    }

    private static boolean holdsDepth(int target) {
        return glGetTexLevelParameteri(target, 0, GL_TEXTURE_DEPTH_SIZE) > 0;
    }
}

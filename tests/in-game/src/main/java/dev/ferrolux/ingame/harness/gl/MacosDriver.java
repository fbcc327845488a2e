package dev.ferrolux.ingame.harness.gl;

import dev.ferrolux.ingame.harness.GlProfile;
import java.lang.reflect.Method;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL42C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GL44C;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GL46C;
import org.lwjgl.system.MemoryUtil;

/** Hides what came after OpenGL 4.1. Mesa gives an address for any name, and will not unlist some extensions. */
final class MacosDriver implements Driver {
    private static final long UNKNOWN_EXTENSION = MemoryUtil.memAddress(MemoryUtil.memASCII("GL_unlisted"));

    /** macOS has these later functions through ARB_texture_storage and ARB_internalformat_query. */
    private static final String FROM_EXTENSIONS = "glTexStorage[123]D|glGetInternalformativ";

    private final Set<String> missing = Stream.of(GL42C.class, GL43C.class, GL44C.class, GL45C.class, GL46C.class)
            .flatMap(version -> Stream.of(version.getDeclaredMethods()))
            .map(Method::getName)
            .filter(name -> !name.matches(FROM_EXTENSIONS))
            .collect(Collectors.toSet());

    @Override
    public boolean offers(String function) {
        return !missing.contains(function.replaceFirst("(ARB|EXT|KHR)$", ""));
    }

    @Override
    public long after(GlCall call, long result, Consumer<String> faults) {
        boolean hidden = call.name().equals("glGetStringi")
                && result != MemoryUtil.NULL
                && GlProfile.MISSING_ON_MACOS.contains(MemoryUtil.memASCII(result));
        return hidden ? UNKNOWN_EXTENSION : result;
    }
}

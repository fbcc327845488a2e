package dev.ferrolux.cpubench;

import java.lang.foreign.Linker;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/**
 * Drops the GL calls that move pixels, which a software driver would carry out on the render thread. Ferrolux reads
 * nothing back, so it does the same work without them. Calls that make objects or set state still reach the driver.
 */
final class MutedGl {
    private static final Pattern MOVES_PIXELS =
            Pattern.compile("gl((Multi)?Draw(Arrays|Elements)|Clear$|ClearBuffer|TexSubImage|CopyTex|Blit).*");

    private MutedGl() {}

    /** Call before the game opens its window. */
    static void install() {
        // The caller owns the arguments, so any harmless C function can stand in for one that returns nothing.
        long doNothing =
                Linker.nativeLinker().defaultLookup().findOrThrow("abs").address();
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(name -> MOVES_PIXELS
                        .matcher(MemoryUtil.memASCII(MemoryUtil.memAddress(name)))
                        .matches()
                ? doNothing
                : SDLVideo.SDL_GL_GetProcAddress(name));
    }
}

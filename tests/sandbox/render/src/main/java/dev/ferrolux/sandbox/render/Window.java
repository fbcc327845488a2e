package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLVideo.*;

import java.nio.IntBuffer;
import org.lwjgl.opengl.ARBClipControl;
import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.MemoryStack;

/** An SDL window with the GL 3.3 core context that the game asks for, current on the thread that opened it. */
public final class Window implements AutoCloseable {
    private final long handle;
    private final long context;
    private final GlState gl;
    private int width;
    private int height;

    private Window(long handle, boolean clipControl) {
        this.handle = handle;
        context = SDL_GL_CreateContext(handle);
        check(context != 0, "create an OpenGL 3.3 context");
        boolean zeroToOne = GL.createCapabilities().GL_ARB_clip_control && clipControl;
        if (zeroToOne) {
            ARBClipControl.glClipControl(GL_LOWER_LEFT, ARBClipControl.GL_ZERO_TO_ONE);
        }
        gl = new GlState(zeroToOne);
        measure();
    }

    /**
     * Opens a window.
     *
     * @param clipControl whether to use clip depth from 0 to 1 where the driver offers it, as the game does
     */
    public static Window open(String title, int width, int height, boolean visible, boolean clipControl) {
        check(SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_VIDEO), "reach a display");
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDL_GL_SetAttribute(SDL_GL_FRAMEBUFFER_SRGB_CAPABLE, 1);
        long handle = SDL_CreateWindow(
                title, width, height, SDL_WINDOW_OPENGL | (visible ? SDL_WINDOW_RESIZABLE : SDL_WINDOW_HIDDEN));
        check(handle != 0, "open a window");
        return new Window(handle, clipControl);
    }

    public GlState gl() {
        return gl;
    }

    /** In pixels, as of the latest {@link #poll}. */
    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Shows a target's colour, stretched to fill the window. */
    public void present(FrameTarget target) {
        target.refresh();
        gl.bindRead(target.framebuffer());
        gl.bindDraw(0);
        gl.set(GL_SCISSOR_TEST, false);
        glBlitFramebuffer(0, 0, target.width(), target.height(), 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        SDL_GL_SwapWindow(handle);
    }

    /** Passes on the input that is waiting. Returns false if the user has closed the window. */
    public boolean poll(InputListener listener) {
        boolean open = true;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Event event = SDL_Event.malloc(stack);
            while (SDL_PollEvent(event)) {
                if (event.type() == SDL_EVENT_QUIT) {
                    open = false;
                } else if (event.type() == SDL_EVENT_KEY_DOWN && !event.key().repeat()) {
                    listener.keyPressed(event.key().scancode());
                } else if (event.type() == SDL_EVENT_MOUSE_MOTION
                        && event.motion().state() != 0) {
                    listener.mouseDragged(event.motion().xrel(), event.motion().yrel());
                }
            }
        }
        measure();
        return open;
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        SDL_GL_DestroyContext(context);
        SDL_DestroyWindow(handle);
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_VIDEO);
    }

    private void measure() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer across = stack.callocInt(1);
            IntBuffer down = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(handle, across, down);
            width = Math.max(1, across.get(0));
            height = Math.max(1, down.get(0));
        }
    }

    private static void check(boolean succeeded, String action) {
        if (!succeeded) {
            throw new IllegalStateException("cannot " + action + ": " + SDLError.SDL_GetError());
        }
    }
}

package dev.ferrolux.sandbox.render;

import static org.lwjgl.sdl.SDLScancode.*;

import dev.ferrolux.sandbox.world.CameraPose;
import java.nio.ByteBuffer;
import org.joml.Vector3d;
import org.lwjgl.sdl.SDLKeyboard;

/** A camera that the user flies: W, A, S and D move it, space and shift raise and lower it, and dragging turns it. */
public final class FlyCamera implements InputListener {
    private static final double BLOCKS_PER_SECOND = 10;
    private static final float DEGREES_PER_PIXEL = 0.15f;

    private final Vector3d eye;
    private float yaw;
    private float pitch;

    public FlyCamera(CameraPose start) {
        eye = new Vector3d(start.eye());
        yaw = start.yaw();
        pitch = start.pitch();
    }

    @Override
    public void mouseDragged(float dx, float dy) {
        yaw += DEGREES_PER_PIXEL * dx;
        pitch = Math.clamp(pitch + DEGREES_PER_PIXEL * dy, -90, 90);
    }

    /** Moves by the keys that are held, and returns the new pose. */
    public CameraPose advance(double seconds) {
        Vector3d wish = new Vector3d(
                axis(SDL_SCANCODE_A, SDL_SCANCODE_D),
                axis(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_SPACE),
                axis(SDL_SCANCODE_S, SDL_SCANCODE_W));
        eye.fma(BLOCKS_PER_SECOND * seconds, new CameraPose(eye, yaw, 0).toWorldAxes(wish));
        return new CameraPose(new Vector3d(eye), yaw, pitch);
    }

    private static int axis(int backKey, int forwardKey) {
        ByteBuffer held = SDLKeyboard.SDL_GetKeyboardState();
        return held.get(forwardKey) - held.get(backKey);
    }
}

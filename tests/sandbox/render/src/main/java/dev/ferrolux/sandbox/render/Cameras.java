package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.world.CameraPose;
import org.joml.Matrix4f;

/** The game's matrices. Clip position = projection x view rotation x (world position - eye). */
public final class Cameras {
    public static final int RENDER_DISTANCE_CHUNKS = 12;
    public static final float NEAR = 0.05f;
    /** Four render distances. */
    public static final float FAR = 4 * 16 * RENDER_DISTANCE_CHUNKS;

    /** A walking player's bob, and how fast its phase advances. */
    private static final float BOB = 0.1f;

    private static final double STRIDES_PER_TICK = 0.13;

    private Cameras() {}

    /** With depth reversed: the near plane is at 1. */
    public static Matrix4f projection(float fovDegrees, int width, int height, boolean zeroToOne) {
        return new Matrix4f()
                .setPerspective((float) Math.toRadians(fovDegrees), (float) width / height, FAR, NEAR, zeroToOne);
    }

    public static Matrix4f viewRotation(CameraPose pose) {
        return new Matrix4f().rotationX((float) Math.toRadians(pose.pitch())).rotateY((float)
                Math.toRadians(pose.yaw() + 180.0));
    }

    /** The sway of a walking player's view, which the game multiplies into the projection. */
    public static Matrix4f bob(double ticks) {
        double phase = -Math.PI * STRIDES_PER_TICK * ticks;
        float sway = BOB * (float) Math.sin(phase);
        return new Matrix4f()
                .translation(sway / 2, -BOB * (float) Math.abs(Math.cos(phase)), 0)
                .rotateZ((float) Math.toRadians(3 * sway))
                .rotateX((float) Math.toRadians(5 * BOB * Math.abs(Math.cos(phase - 0.2))));
    }
}

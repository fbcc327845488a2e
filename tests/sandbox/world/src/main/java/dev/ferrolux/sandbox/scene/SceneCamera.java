package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.CameraPose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The camera and its motion.
 *
 * @param circle null if the camera does not circle
 * @param velocity in blocks a tick
 * @param bob whether the view bobs as it does for a walking player
 */
public record SceneCamera(
        Vector3dc pos,
        float yaw,
        float pitch,
        float fov,
        Circle circle,
        float swayDegrees,
        Vector3dc velocity,
        boolean bob) {
    public CameraPose poseAt(double ticks) {
        Vector3d eye = new Vector3d(pos).fma(ticks, velocity);
        if (circle == null) {
            return new CameraPose(eye, yaw, pitch);
        }
        return new CameraPose(
                eye.add(circle.offsetAt(ticks)), yaw + swayDegrees * (float) Math.sin(circle.angleAt(ticks)), pitch);
    }
}

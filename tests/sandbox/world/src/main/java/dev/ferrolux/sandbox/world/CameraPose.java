package dev.ferrolux.sandbox.world;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where an eye is and which way it looks, in the game's degrees: yaw 0 is +z, yaw 90 is -x, and pitch 90 is down. */
public record CameraPose(Vector3dc eye, float yaw, float pitch) {
    /** The unit vector along the line of sight. */
    public Vector3d gaze() {
        return toWorldAxes(new Vector3d(0, 0, 1));
    }

    /** Turns a vector with x to the right, y up and z ahead into the world's axes. */
    public Vector3d toWorldAxes(Vector3dc local) {
        return new Vector3d(-local.x(), local.y(), local.z())
                .rotateX(Math.toRadians(pitch))
                .rotateY(-Math.toRadians(yaw));
    }
}

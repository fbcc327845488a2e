package dev.ferrolux.sandbox.scene;

import org.joml.Vector3d;

/** Motion round a horizontal circle, from +x towards +z. */
public record Circle(double radius, double periodTicks) {
    public Vector3d offsetAt(double ticks) {
        double angle = angleAt(ticks);
        return new Vector3d(radius * Math.cos(angle), 0, radius * Math.sin(angle));
    }

    double angleAt(double ticks) {
        return Math.TAU * ticks / periodTicks;
    }
}

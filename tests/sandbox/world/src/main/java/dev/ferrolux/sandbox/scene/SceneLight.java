package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.CameraPose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A light and its motion. What the file or the shape leaves out is null, or 0 for a number.
 *
 * @param color 0xRRGGBB
 * @param reach the file's {@code radius} or {@code range}
 * @param direction a unit vector
 * @param onCamera whether positions and the direction are in the camera's frame: x to the right, y up and z ahead
 */
public record SceneLight(
        Shape shape,
        Vector3dc pos,
        int color,
        float brightness,
        float reach,
        Vector3dc direction,
        float innerDegrees,
        float outerDegrees,
        Vector3dc end,
        float width,
        float height,
        SceneShadows shadows,
        float volumetric,
        Circle circle,
        boolean onCamera,
        Float maxRenderDistance) {
    /** The light API's shapes. */
    public enum Shape {
        POINT,
        SPOT,
        BEAM,
        AREA
    }

    public boolean moves() {
        return circle != null || onCamera;
    }

    public Vector3d positionAt(double ticks, CameraPose camera) {
        return place(pos, ticks, camera);
    }

    /** For beams. */
    public Vector3d endAt(double ticks, CameraPose camera) {
        return place(end, ticks, camera);
    }

    /** For spot and area lights. */
    public Vector3d directionAt(CameraPose camera) {
        return onCamera ? camera.toWorldAxes(direction) : new Vector3d(direction);
    }

    private Vector3d place(Vector3dc point, double ticks, CameraPose camera) {
        Vector3d placed = onCamera ? camera.toWorldAxes(point).add(camera.eye()) : new Vector3d(point);
        return circle == null ? placed : placed.add(circle.offsetAt(ticks));
    }
}

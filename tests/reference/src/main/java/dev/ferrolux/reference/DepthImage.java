package dev.ferrolux.reference;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Between pixels, counted from the bottom left, and positions relative to the camera. */
final class DepthImage {
    private final UnlitFrame frame;
    private final Matrix4d toClip;
    private final Matrix4d fromClip;

    DepthImage(UnlitFrame frame) {
        this.frame = frame;
        toClip = new Matrix4d(frame.view().projection())
                .mul(new Matrix4d(frame.view().viewRotation()));
        // JOML's quicker paths for a plain perspective do not hold for a bobbing or oblique one.
        fromClip = toClip.assume(0).invert(new Matrix4d());
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < frame.width() && y < frame.height();
    }

    boolean isSky(int x, int y) {
        return depth(x, y) == 0;
    }

    /** A pixel outside the frame reads as the nearest one inside. */
    double depth(int x, int y) {
        return frame.depth()[
                Math.clamp(y, 0, frame.height() - 1) * frame.width() + Math.clamp(x, 0, frame.width() - 1)];
    }

    Vector3d position(int x, int y) {
        return unproject(x, y, depth(x, y));
    }

    /** With view bobbing, the rays do not meet at the camera. */
    Vector3d viewRay(int x, int y) {
        return unproject(x, y, 0.001).sub(unproject(x, y, 0.5)).normalize();
    }

    /** How much further from the camera a point is than the surface drawn at its pixel; NaN if there is none. */
    double distanceBehindSurface(Vector3dc point) {
        double w = toClip.m03() * point.x() + toClip.m13() * point.y() + toClip.m23() * point.z() + toClip.m33();
        Vector3d onScreen = toClip.transformProject(point, new Vector3d());
        int x = (int) Math.floor((onScreen.x + 1) / 2 * frame.width());
        int y = (int) Math.floor((onScreen.y + 1) / 2 * frame.height());
        return w > 0 && contains(x, y) && !isSky(x, y)
                ? point.length() - position(x, y).length()
                : Double.NaN;
    }

    private Vector3d unproject(int x, int y, double depth) {
        return fromClip.transformProject(new Vector3d(
                (x + 0.5) / frame.width() * 2 - 1,
                (y + 0.5) / frame.height() * 2 - 1,
                frame.zeroToOne() ? depth : depth * 2 - 1));
    }
}

package dev.ferrolux.reference;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The "Screen shadows" section of the lighting model. */
record ScreenShadow(int samples, double bias, DepthImage image, Vector3dc eye) implements Shadow {
    @Override
    public Vector3dc transmittance(Receiver receiver, Vector3dc source, Terrain.Reader terrain) {
        Vector3dc start = receiver.position().fma(bias, receiver.normal(), new Vector3d());
        for (int i = 0; i < samples; i++) {
            Vector3d point = start.lerp(source, (i + 0.5) / samples, new Vector3d());
            double behind = image.distanceBehindSurface(point.sub(eye));
            if (behind > bias + 0.02 && behind < 1) {
                return new Vector3d(0);
            }
        }
        return new Vector3d(1);
    }
}

package dev.ferrolux.sandbox.render;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Colours as vectors from 0 to 1. */
final class Colours {
    private Colours() {}

    static Vector3f of(int rgb) {
        return new Vector3f(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255).div(255);
    }

    static Vector3f between(int from, int to, float share) {
        return of(from).lerp(of(to), share);
    }

    static int opaqueArgb(Vector3fc colour) {
        return 0xFF000000 | level(colour.x()) << 16 | level(colour.y()) << 8 | level(colour.z());
    }

    private static int level(float channel) {
        return Math.clamp(Math.round(255 * channel), 0, 255);
    }
}

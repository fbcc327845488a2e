package dev.ferrolux.reference;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Between packed 8-bit colours and display values from 0 to 1. */
final class Colours {
    private Colours() {}

    static Vector3d of(int rgb) {
        return new Vector3d(rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff).div(255);
    }

    static int pack(Vector3dc colour) {
        return level(colour.x()) << 16 | level(colour.y()) << 8 | level(colour.z());
    }

    static double largest(Vector3dc colour) {
        return Math.max(colour.x(), Math.max(colour.y(), colour.z()));
    }

    static double sum(Vector3dc colour) {
        return colour.x() + colour.y() + colour.z();
    }

    private static int level(double value) {
        return Math.clamp(Math.round(value * 255), 0, 255);
    }
}

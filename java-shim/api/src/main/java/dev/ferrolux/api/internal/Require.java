package dev.ferrolux.api.internal;

import net.minecraft.world.phys.Vec3;

/** Argument checks. Each returns the checked value, or throws an {@link IllegalArgumentException} that names it. */
public final class Require {
    /** Past the world border at 30 million, and small enough that a double still resolves a shadow texel. */
    private static final double MAX_COORDINATE = 1e9;

    private Require() {}

    /** Refuses null. */
    public static <T> T present(String name, T value) {
        if (value == null) {
            throw refusal(name, "not be null", null);
        }
        return value;
    }

    /** Refuses what is not from {@code min} to {@code max}. */
    public static int within(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw refusal(name, "be from " + min + " to " + max, value);
        }
        return value;
    }

    /** Refuses what is not from 0 to {@code max}. */
    public static float upTo(String name, float value, int max) {
        if (!(value >= 0 && value <= max)) {
            throw refusal(name, "be from 0 to " + max, value);
        }
        return value;
    }

    /** Refuses what is not above 0 and at most {@code max}. */
    public static double positive(String name, double value, int max) {
        if (!(value > 0 && value <= max)) {
            throw refusal(name, "be above 0 and at most " + max, value);
        }
        return value;
    }

    /** Refuses a point that no world holds. */
    public static Vec3 position(String name, Vec3 value) {
        if (!(largestComponent(present(name, value)) <= MAX_COORDINATE)) {
            throw refusal(name, "be finite and within 1e9 blocks of the origin", value);
        }
        return value;
    }

    /** Refuses a vector that points nowhere, and gives any other a length of 1. */
    public static Vec3 direction(String name, Vec3 value) {
        double largest = largestComponent(present(name, value));
        if (largest == 0 || !Double.isFinite(largest)) {
            throw refusal(name, "be finite and not zero", value);
        }
        // Scaled first, so that the squares neither overflow nor vanish.
        double x = value.x / largest;
        double y = value.y / largest;
        double z = value.z / largest;
        double length = Math.sqrt(x * x + y * y + z * z);
        // A vector that has passed here once stays the same object, so that copies of a light stay equal.
        return Math.abs(length * largest - 1) < 1e-12 ? value : new Vec3(x / length, y / length, z / length);
    }

    /** The exception for an argument that breaks a rule. */
    public static IllegalArgumentException refusal(String name, String rule, Object value) {
        return new IllegalArgumentException(name + " must " + rule + (value == null ? "" : ", but is " + value));
    }

    private static double largestComponent(Vec3 vector) {
        return Math.max(Math.abs(vector.x), Math.max(Math.abs(vector.y), Math.abs(vector.z)));
    }
}

package dev.ferrolux.reference;

import org.joml.Vector3dc;

/**
 * A point at which light is gathered for a pixel.
 *
 * @param axis the axis of the normal, or {@link #UNALIGNED}
 * @param weight the share of its light that the pixel gets
 */
record Receiver(Vector3dc position, Vector3dc normal, int axis, boolean diffuse, double weight) {
    static final int UNALIGNED = -1;
}

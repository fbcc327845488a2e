package dev.ferrolux.reference;

import org.joml.Vector3dc;

/** One light's way of finding what lies between it and a surface. */
interface Shadow {
    /** The share of each channel that gets through. */
    Vector3dc transmittance(Receiver receiver, Vector3dc source, Terrain.Reader terrain);
}

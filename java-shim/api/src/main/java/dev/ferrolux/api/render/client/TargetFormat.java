package dev.ferrolux.api.render.client;

/** What a target's pixels hold. Formats of 32 bits are sampled without filtering, and cannot be blended into. */
public enum TargetFormat {
    /** Values from 0 to 1, like the game's frame. */
    RGBA8,
    /** Floats of 16 bits. */
    RGBA16F,
    /** Floats of 32 bits. */
    RGBA32F,
    /** One float of 32 bits. */
    R32F
}

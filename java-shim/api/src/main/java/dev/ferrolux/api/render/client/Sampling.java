package dev.ferrolux.api.render.client;

/** How a shader reads between a texture's texels and past its edges. */
public enum Sampling {
    /** Blends texels, and stretches the edges. The default. */
    LINEAR,
    /** Blends texels, and tiles. */
    LINEAR_REPEAT,
    /** Takes one texel, and stretches the edges. */
    NEAREST,
    /** Takes one texel, and tiles. */
    NEAREST_REPEAT
}

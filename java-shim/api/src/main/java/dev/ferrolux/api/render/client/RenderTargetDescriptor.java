package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;

/**
 * The size and contents of a target.
 *
 * @param scale its size as a share of the viewport's, rounded down to at least one pixel
 * @param depth whether it has a depth attachment
 */
public record RenderTargetDescriptor(String label, float scale, boolean depth, TargetFormat format) {
    private static final int MAX_SCALE = 4;

    /** Refuses a scale that is not above 0 and at most 4. */
    public RenderTargetDescriptor {
        Require.present("label", label);
        Require.positive("scale", scale, MAX_SCALE);
        Require.present("format", format);
    }

    /** {@return an RGBA8 target whose size is a share of the viewport's} */
    public static RenderTargetDescriptor scaled(String label, float scale, boolean depth) {
        return new RenderTargetDescriptor(label, scale, depth, TargetFormat.RGBA8);
    }

    /** {@return an RGBA8 target as large as the viewport} */
    public static RenderTargetDescriptor fullResolution(String label, boolean depth) {
        return scaled(label, 1, depth);
    }

    /** {@return the same in another format} */
    public RenderTargetDescriptor withFormat(TargetFormat newFormat) {
        return new RenderTargetDescriptor(label, scale, depth, newFormat);
    }
}

package dev.ferrolux.api.render;

import dev.ferrolux.api.internal.Require;

/**
 * A colour as the screen shows it, with each channel from 0 to 1.
 *
 * @param red the red channel
 * @param green the green channel
 * @param blue the blue channel
 * @param alpha the opacity, which lights ignore
 */
public record ColorRgba(float red, float green, float blue, float alpha) {
    /** Opaque white. */
    public static final ColorRgba WHITE = new ColorRgba(1, 1, 1, 1);

    /**
     * Makes a colour from its channels.
     *
     * @throws IllegalArgumentException if a channel is not from 0 to 1
     */
    public ColorRgba {
        Require.upTo("red", red, 1);
        Require.upTo("green", green, 1);
        Require.upTo("blue", blue, 1);
        Require.upTo("alpha", alpha, 1);
    }

    /** {@return the opaque colour {@code 0xRRGGBB}} The top byte is ignored. */
    public static ColorRgba rgb(int rgb) {
        return rgba(rgb << 8 | 0xff);
    }

    /** {@return the colour {@code 0xRRGGBBAA}} */
    public static ColorRgba rgba(int rgba) {
        return new ColorRgba(channel(rgba, 24), channel(rgba, 16), channel(rgba, 8), channel(rgba, 0));
    }

    private static float channel(int packed, int shift) {
        return (packed >>> shift & 0xff) / 255f;
    }
}

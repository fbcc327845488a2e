package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;

/**
 * How a light casts shadows.
 *
 * @param mode what the shadow is traced through
 * @param strength how much of the light a shadow takes away, from 0 to 1
 * @param detail from 1 to 16: texels per block in world space, samples per ray in screen space
 * @param bias how far a ray starts from its surface, from 0 to 1 block
 */
public record LightShadow(Mode mode, float strength, int detail, float bias) {
    private static final int MAX_DETAIL = 16;
    private static final int DEFAULT_SAMPLES = 8;

    /** No shadows: the default of every light. */
    public static final LightShadow NONE = new LightShadow(Mode.NONE, 0, 1, 0);

    /** What a shadow is traced through. */
    public enum Mode {
        /** Nothing: the light shines through walls. */
        NONE,
        /** The shapes of blocks and the boxes of entities, on screen or not. */
        WORLD_SPACE,
        /** The frame's depth: only what is on screen casts a shadow. */
        SCREEN_SPACE
    }

    /**
     * Makes a shadow from all of its parts.
     *
     * @throws IllegalArgumentException if a part is out of range
     */
    public LightShadow {
        Require.present("mode", mode);
        Require.upTo("strength", strength, 1);
        Require.within(mode == Mode.SCREEN_SPACE ? "samples" : "density", detail, 1, MAX_DETAIL);
        Require.upTo("bias", bias, 1);
    }

    /** {@return world-space shadows at the density of block textures, 16 texels per block} */
    public static LightShadow worldSpace(float strength) {
        return worldSpace(strength, MAX_DETAIL);
    }

    /** {@return world-space shadows on a grid of {@code density} texels per block, from 1 to 16} The bias is 0.02. */
    public static LightShadow worldSpace(float strength, int density) {
        return new LightShadow(Mode.WORLD_SPACE, strength, density, 0.02f);
    }

    /** {@return screen-space shadows with 8 samples per ray} */
    public static LightShadow screenSpace(float strength) {
        return screenSpace(strength, DEFAULT_SAMPLES);
    }

    /** {@return screen-space shadows with {@code samples} per ray} More than 16 count as 16. The bias is 0.03. */
    public static LightShadow screenSpace(float strength, int samples) {
        return new LightShadow(Mode.SCREEN_SPACE, strength, Math.min(samples, MAX_DETAIL), 0.03f);
    }

    /** {@return a copy with another bias} Raise it if a surface shadows itself. */
    public LightShadow bias(float bias) {
        return new LightShadow(mode, strength, detail, bias);
    }
}

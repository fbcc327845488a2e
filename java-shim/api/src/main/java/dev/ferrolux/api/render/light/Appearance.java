package dev.ferrolux.api.render.light;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.render.ColorRgba;

/** How a light of any shape looks. */
record Appearance(
        ColorRgba color,
        float brightness,
        double maxRenderDistance,
        LightShadow shadows,
        float volumetric,
        Timing timing) {
    static final Appearance DEFAULT = new Appearance(ColorRgba.WHITE, 1, 96, LightShadow.NONE, 0, Timing.DEFAULT);

    Appearance {
        Require.present("color", color);
        Require.upTo("brightness", brightness, Light.MAX_BRIGHTNESS);
        if (!(maxRenderDistance > 0)) {
            throw Require.refusal("maxRenderDistance", "be above 0", maxRenderDistance);
        }
        Require.present("shadows", shadows);
        Require.upTo("volumetric", volumetric, Light.MAX_VOLUMETRIC);
    }

    Appearance color(ColorRgba value) {
        return new Appearance(value, brightness, maxRenderDistance, shadows, volumetric, timing);
    }

    Appearance brightness(float value) {
        return new Appearance(color, value, maxRenderDistance, shadows, volumetric, timing);
    }

    Appearance maxRenderDistance(double value) {
        return new Appearance(color, brightness, value, shadows, volumetric, timing);
    }

    Appearance shadows(LightShadow value) {
        return new Appearance(color, brightness, maxRenderDistance, value, volumetric, timing);
    }

    Appearance volumetric(float value) {
        return new Appearance(color, brightness, maxRenderDistance, shadows, value, timing);
    }

    Appearance timing(Timing value) {
        return new Appearance(color, brightness, maxRenderDistance, shadows, volumetric, value);
    }
}

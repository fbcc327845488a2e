package dev.ferrolux.api.render.light;

import dev.ferrolux.api.render.ColorRgba;
import java.util.List;

/**
 * What lights of all shapes have in common. A method that takes a value returns a changed copy.
 *
 * @param <L> the shape's own class
 */
public abstract sealed class Light<L extends Light<L>> permits PointLight, SpotLight, BeamLight, AreaLight {
    /** The largest radius, range, width or height, in blocks. */
    public static final int MAX_REACH = 256;

    /** The largest brightness. */
    public static final int MAX_BRIGHTNESS = 1024;

    /** The largest volumetric strength. */
    public static final int MAX_VOLUMETRIC = 16;

    /** The fastest flicker, in changes per second. */
    public static final int MAX_FLICKER_RATE = 60;

    final Appearance appearance;

    Light(Appearance appearance) {
        this.appearance = appearance;
    }

    abstract L with(Appearance changed);

    abstract List<Object> geometry();

    /** {@return the colour} The default is white. */
    public final ColorRgba color() {
        return appearance.color();
    }

    /** {@return a copy with another colour} Alpha is ignored. */
    public final L color(ColorRgba color) {
        return with(appearance.color(color));
    }

    /** {@return the brightness} The default is 1. */
    public final float brightness() {
        return appearance.brightness();
    }

    /** {@return a copy with a brightness from 0 to {@value #MAX_BRIGHTNESS}} */
    public final L brightness(float brightness) {
        return with(appearance.brightness(brightness));
    }

    /** {@return the distance from the camera at which the light has faded away} The default is 96. */
    public final double maxRenderDistance() {
        return appearance.maxRenderDistance();
    }

    /** {@return a copy with another render distance, above 0} It fades over the last tenth of that distance. */
    public final L maxRenderDistance(double maxRenderDistance) {
        return with(appearance.maxRenderDistance(maxRenderDistance));
    }

    /** {@return how the light casts shadows} The default is {@link LightShadow#NONE}. */
    public final LightShadow shadows() {
        return appearance.shadows();
    }

    /** {@return a copy with other shadows} */
    public final L shadows(LightShadow shadows) {
        return with(appearance.shadows(shadows));
    }

    /** {@return how strongly the light shows in the air} The default, 0, is not at all. */
    public final float volumetric() {
        return appearance.volumetric();
    }

    /**
     * {@return a copy that shows as a cone or glow in the air} Blocks shadow and tint it, whatever its {@link #shadows()}.
     *
     * @param strength from 0 to {@value #MAX_VOLUMETRIC}; 1 is like a dusty room
     */
    public final L volumetric(float strength) {
        return with(appearance.volumetric(strength));
    }

    /** {@return the ticks for which the light lives} The default, 0, is until it is removed. */
    public final int lifetime() {
        return appearance.timing().lifetime();
    }

    /**
     * {@return a copy that removes itself after {@code ticks}, fades included} The time runs from when the light is
     * added, renewed, or given a different lifetime.
     */
    public final L lifetime(int ticks) {
        return with(appearance.timing().lifetime(ticks));
    }

    /** {@return the ticks that the light takes to reach its brightness} The default is 0. */
    public final int fadeIn() {
        return appearance.timing().fadeIn();
    }

    /** {@return a copy that grows from darkness over {@code ticks} after it is added} */
    public final L fadeIn(int ticks) {
        return with(appearance.timing().fadeIn(ticks));
    }

    /** {@return the ticks that the light takes to go dark} The default is 0. */
    public final int fadeOut() {
        return appearance.timing().fadeOut();
    }

    /** {@return a copy that goes dark over the last {@code ticks} of its lifetime, or after it is removed} */
    public final L fadeOut(int ticks) {
        return with(appearance.timing().fadeOut(ticks));
    }

    /** {@return the share of the brightness that flicker may take} The default is 0. */
    public final float flickerAmount() {
        return appearance.timing().flickerAmount();
    }

    /** {@return the changes of brightness per second of game time} */
    public final float flickerRate() {
        return appearance.timing().flickerRate();
    }

    /**
     * {@return a copy that flickers like a flame} Lights flicker independently of each other.
     *
     * @param amount the share of the brightness that flicker may take, from 0 to 1
     * @param rate changes per second of game time, from 0 to {@value #MAX_FLICKER_RATE}
     */
    public final L flicker(float amount, float rate) {
        return with(appearance.timing().flicker(amount, rate));
    }

    /** {@return whether the light glides to this description} The default is to jump. */
    public final boolean smoothMotion() {
        return appearance.timing().smoothMotion();
    }

    /** {@return a copy that glides from the previous description over one tick} For lights that are set each tick. */
    public final L smoothMotion(boolean smooth) {
        return with(appearance.timing().smoothMotion(smooth));
    }

    private L with(Timing changed) {
        return with(appearance.timing(changed));
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Light<?> light
                && getClass() == light.getClass()
                && appearance.equals(light.appearance)
                && geometry().equals(light.geometry());
    }

    @Override
    public final int hashCode() {
        return 31 * geometry().hashCode() + appearance.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + geometry() + " " + appearance;
    }

    /**
     * Collects the values of a light. Each call checks its argument at once, by the rules of the light's method of the
     * same name. A builder is for one thread, and may build any number of lights.
     *
     * @param <L> the light that is built
     * @param <B> the builder's own class
     */
    public abstract static sealed class Builder<L extends Light<L>, B extends Builder<L, B>>
            permits PointLight.Builder, SpotLight.Builder, BeamLight.Builder, AreaLight.Builder {
        private L light;

        Builder(L light) {
            this.light = light;
        }

        @SuppressWarnings("unchecked")
        final B keep(L changed) {
            light = changed;
            return (B) this;
        }

        /** Sets {@link Light#color(ColorRgba) the colour}. */
        public final B color(ColorRgba color) {
            return keep(light.color(color));
        }

        /** Sets {@link Light#brightness(float) the brightness}. */
        public final B brightness(float brightness) {
            return keep(light.brightness(brightness));
        }

        /** Sets {@link Light#maxRenderDistance(double) the render distance}. */
        public final B maxRenderDistance(double maxRenderDistance) {
            return keep(light.maxRenderDistance(maxRenderDistance));
        }

        /** Sets {@link Light#shadows(LightShadow) the shadows}. */
        public final B shadows(LightShadow shadows) {
            return keep(light.shadows(shadows));
        }

        /** Sets {@link Light#volumetric(float) how strongly it shows in the air}. */
        public final B volumetric(float strength) {
            return keep(light.volumetric(strength));
        }

        /** Sets {@link Light#lifetime(int) the lifetime}. */
        public final B lifetime(int ticks) {
            return keep(light.lifetime(ticks));
        }

        /** Sets {@link Light#fadeIn(int) the fade-in time}. */
        public final B fadeIn(int ticks) {
            return keep(light.fadeIn(ticks));
        }

        /** Sets {@link Light#fadeOut(int) the fade-out time}. */
        public final B fadeOut(int ticks) {
            return keep(light.fadeOut(ticks));
        }

        /** Sets {@link Light#flicker(float, float) the flicker}. */
        public final B flicker(float amount, float rate) {
            return keep(light.flicker(amount, rate));
        }

        /** Sets {@link Light#smoothMotion(boolean) whether the light glides}. */
        public final B smoothMotion(boolean smooth) {
            return keep(light.smoothMotion(smooth));
        }

        /** {@return the light as described so far} */
        public final L build() {
            return light;
        }
    }
}

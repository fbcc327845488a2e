package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.world.World;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The sky, fog and daylight that an eye sees, with the game's figures for each time of day.
 *
 * @param sunAngle in radians, 0 at noon; a body at angle a lies towards (-sin a, cos a, 0)
 * @param skyLight what full sky light adds to the lightmap
 * @param ambientLight the lightmap's colour where there is no light at all
 */
public record Atmosphere(
        Fog fog,
        float sunAngle,
        float starBrightness,
        Vector3fc skyColour,
        Vector3fc cloudColour,
        Vector3fc skyLight,
        Vector3fc ambientLight) {
    private static final int DAY_TICKS = 24_000;
    private static final int WHITE = 0xFFFFFF;
    /** How far the game leans the fog towards the sky's colour at our render distance. */
    private static final float SKY_IN_FOG =
            1 - (float) Math.pow(0.25 + 0.75 * Cameras.RENDER_DISTANCE_CHUNKS / 32, 0.25);

    public static Atmosphere at(World world, Vector3dc eye) {
        return switch (world.dimension()) {
            case OVERWORLD -> overworld(world, eye);
            case NETHER -> timeless(Fog.at(world, eye, Colours.of(0x330808)), 0x302821);
            case END -> timeless(Fog.at(world, eye, Colours.between(0x181318, 0, SKY_IN_FOG)), 0x3F473F);
        };
    }

    public float moonAngle() {
        return sunAngle + (float) Math.PI;
    }

    public float starAngle() {
        return sunAngle;
    }

    private static Atmosphere overworld(World world, Vector3dc eye) {
        long sinceNoon = Math.floorMod(world.dayTime() - World.NOON, DAY_TICKS);
        long fromNoon = Math.min(sinceNoon, DAY_TICKS - sinceNoon);
        float dimmed = ramp(fromNoon, 5270, 7140);
        float darkened = ramp(fromNoon, 5867, 7670);
        float starlit = ramp(fromNoon, 5373, 7228);
        Vector3f sky = Colours.between(0x78A7FF, 0, darkened);
        Vector3f air = Colours.of(0xC0D8FF)
                .mul(Colours.between(WHITE, 0x0F0F16, darkened))
                .lerp(sky, SKY_IN_FOG);
        return new Atmosphere(
                Fog.at(world, eye, air),
                (float) (Math.TAU * eased((double) sinceNoon / DAY_TICKS)),
                starlit * starlit / 2,
                sky,
                Colours.between(WHITE, 0x191926, darkened),
                Colours.between(WHITE, 0x7A7AFF, dimmed).mul(1 - 0.76f * dimmed),
                Colours.of(0x0A0A0A));
    }

    private static Atmosphere timeless(Fog fog, int ambient) {
        return new Atmosphere(fog, 0, 0, new Vector3f(), new Vector3f(), new Vector3f(), Colours.of(ambient));
    }

    /** The game's cubic Bezier from share of the day to share of a turn, which makes days longer than nights. */
    private static double eased(double day) {
        double t = day;
        // The curve's x stays close to t, so this settles in a few steps.
        for (int i = 0; i < 10; i++) {
            t += day - bezier(t, 0.362);
        }
        return bezier(t, 0.241);
    }

    private static double bezier(double t, double control) {
        return 3 * t * (1 - t) * ((1 - t) * control + t * (1 - control)) + t * t * t;
    }

    private static float ramp(long value, float from, float to) {
        return Math.clamp((value - from) / (to - from), 0, 1);
    }
}

package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.Fluid;
import dev.ferrolux.sandbox.world.block.VoxelState;
import org.joml.RoundingMode;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * The game's fog, in blocks. Its amount is the larger of two linear ramps: the environmental one over distance, and the
 * render distance one over the larger of horizontal distance and height.
 */
public record Fog(
        Medium medium,
        Vector4fc colour,
        float environmentalStart,
        float environmentalEnd,
        float renderDistanceStart,
        float renderDistanceEnd,
        float skyEnd,
        float cloudEnd) {
    private static final float RENDER_DISTANCE = 16 * Cameras.RENDER_DISTANCE_CHUNKS;
    private static final float CLOUD_RANGE = 512;

    /** What the eye is in. */
    public enum Medium {
        NONE,
        WATER,
        LAVA
    }

    /** The fog for an eye. The colour is that of open air. */
    static Fog at(World world, Vector3dc eye, Vector3fc airColour) {
        return switch (fluidAt(world, eye)) {
            case WATER -> of(Medium.WATER, Colours.of(0x050533), -8, 96);
            case LAVA -> of(Medium.LAVA, Colours.of(0x991900), 0.25f, 1);
            case NONE ->
                world.dimension() == Dimension.NETHER
                        ? of(Medium.NONE, airColour, 10, 96)
                        : of(Medium.NONE, airColour, 0, 1024);
        };
    }

    private static Fog of(Medium medium, Vector3fc colour, float start, float end) {
        boolean inAir = medium == Medium.NONE;
        return new Fog(
                medium,
                new Vector4f(colour, 1),
                start,
                end,
                0.9f * RENDER_DISTANCE,
                RENDER_DISTANCE,
                inAir ? RENDER_DISTANCE : end,
                inAir ? CLOUD_RANGE : end);
    }

    private static Fluid fluidAt(World world, Vector3dc eye) {
        Vector3i cell = new Vector3i(eye, RoundingMode.FLOOR);
        VoxelState state = world.block(cell.x, cell.y, cell.z);
        boolean submerged = eye.y() - cell.y < state.fluidAmount() / 9.0
                || world.block(cell.x, cell.y + 1, cell.z).fluid() == state.fluid();
        return submerged ? state.fluid() : Fluid.NONE;
    }
}

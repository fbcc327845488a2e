package dev.ferrolux.sandbox.world.block;

import java.util.BitSet;
import java.util.List;

/** What lighting and meshing ask of a state many times over, worked out once. Sets of faces are {@link Direction#bit}s. */
record Traits(
        List<Box> drawn,
        boolean occludes,
        int coveredFaces,
        int lightTightFaces,
        int emission,
        int dampening,
        Fluid fluid) {
    static final int ALL_FACES = 0b111111;

    static Traits of(VoxelState state) {
        Shapes shapes = shapesOrNone(state);
        Family family = state.type().family();
        Fluid fluid =
                state.is("waterlogged", "true") ? Fluid.WATER : state.type().fluid();
        int covered = 0;
        for (Direction face : Direction.ALL) {
            covered |= fills(shapes.occlusion(), face) ? face.bit() : 0;
        }
        boolean opaque = covered == ALL_FACES || family == Family.TINTED_GLASS;
        boolean hazy = fluid != Fluid.NONE
                || family == Family.LEAVES
                || family == Family.ICE
                || family == Family.CAGE
                || family == Family.COBWEB;
        boolean shapesLight =
                family == Family.SLAB || family == Family.STAIRS || family == Family.SNOW || family == Family.PATH;
        return new Traits(
                shapes.drawn(),
                !shapes.occlusion().isEmpty(),
                covered,
                shapesLight ? covered : 0,
                state.type().emissionOf(state),
                opaque ? 15 : hazy ? 1 : 0,
                fluid);
    }

    /** A modded block that throws is there to test mods, and must not stop the engine first. */
    private static Shapes shapesOrNone(VoxelState state) {
        try {
            return state.shapes();
        } catch (RuntimeException | LinkageError e) {
            return Shapes.EMPTY;
        }
    }

    private static boolean fills(List<Box> boxes, Direction face) {
        int u = (face.axis() + 1) % 3;
        int v = (face.axis() + 2) % 3;
        BitSet pixels = new BitSet();
        for (Box box : boxes) {
            int from = firstPixel(box.min(u));
            int to = endPixel(box.max(u));
            if (box.touches(face) && from < to) {
                for (int row = firstPixel(box.min(v)); row < endPixel(box.max(v)); row++) {
                    pixels.set(row * 16 + from, row * 16 + to);
                }
            }
        }
        return pixels.cardinality() == 16 * 16;
    }

    private static int firstPixel(double min) {
        return Math.clamp((long) Math.ceil(min * 16), 0, 16);
    }

    private static int endPixel(double max) {
        return Math.clamp((long) Math.floor(max * 16), 0, 16);
    }
}

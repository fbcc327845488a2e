package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.Direction;

/** The corners of a box's faces. Each face has two axes of its own, u and v, which follow its normal's axis in turn. */
final class Faces {
    private Faces() {}

    static int uAxis(Direction face) {
        return (face.axis() + 1) % 3;
    }

    static int vAxis(Direction face) {
        return (face.axis() + 2) % 3;
    }

    static boolean hasArea(Box box, Direction face) {
        return box.max(uAxis(face)) > box.min(uAxis(face)) && box.max(vAxis(face)) > box.min(vAxis(face));
    }

    /** Writes corner 0, 1, 2 or 3, anticlockwise from outside, as x, y and z. */
    static void corner(Box box, Direction face, int corner, double[] point) {
        int turn = face.isPositive() ? corner : 3 - corner;
        point[face.axis()] = box.side(face);
        point[uAxis(face)] = turn == 1 || turn == 2 ? box.max(uAxis(face)) : box.min(uAxis(face));
        point[vAxis(face)] = turn >= 2 ? box.max(vAxis(face)) : box.min(vAxis(face));
    }

    /** The axis that runs up a face's texture, for a block that stands along the given axis. */
    static int textureUpAxis(Direction face, int blockAxis) {
        return face.axis() == blockAxis ? uAxis(face) : blockAxis;
    }

    /** The game's fixed shade for a face. */
    static double shade(Direction face, Dimension dimension) {
        return switch (face) {
            case DOWN -> dimension == Dimension.NETHER ? 0.9 : 0.5;
            case UP -> dimension == Dimension.NETHER ? 0.9 : 1;
            case NORTH, SOUTH -> 0.8;
            case WEST, EAST -> 0.6;
        };
    }
}

package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.render.texture.Atlas;
import dev.ferrolux.sandbox.render.texture.Tile;
import dev.ferrolux.sandbox.render.texture.Tile.Part;
import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.Look;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is drawn for a state, wherever it stands.
 *
 * @param axis the axis that the block stands along
 * @param crossSlot the atlas slot of the crossed quads, or -1 if there are none
 */
record BlockModel(List<Face> faces, int axis, int crossSlot) {
    /** One side of a box, with its texture's atlas slot. */
    record Face(Box box, Direction direction, int slot) {}

    static BlockModel of(VoxelState state, Atlas atlas) {
        int axis = state.is("axis", "x") ? 0 : state.is("axis", "z") ? 2 : 1;
        Look look = state.type().look();
        List<Box> boxes = state.drawnBoxes();
        List<Face> faces = new ArrayList<>();
        for (Box box : boxes) {
            for (Direction direction : Direction.ALL) {
                if (Faces.hasArea(box, direction)
                        && boxes.stream().noneMatch(other -> other != box && hides(other, box, direction))) {
                    Part part = direction.axis() != axis ? Part.SIDE : direction.isPositive() ? Part.TOP : Part.BOTTOM;
                    faces.add(new Face(box, direction, atlas.slotOf(new Tile(look, partOr(state, part)))));
                }
            }
        }
        return new BlockModel(
                faces,
                axis,
                state.type().family().isCrossed() ? atlas.slotOf(new Tile(look, partOr(state, Part.SIDE))) : -1);
    }

    private static Part partOr(VoxelState state, Part usual) {
        if (state.is("half", "upper") || state.is("vertical_direction", "down") || state.is("facing", "down")) {
            return Part.TOP;
        }
        return state.is("half", "lower") ? Part.BOTTOM : usual;
    }

    /** Whether one box lies flat against the whole of another's face. */
    private static boolean hides(Box cover, Box box, Direction face) {
        return cover.side(face.opposite()) == box.side(face)
                && IntStream.of(Faces.uAxis(face), Faces.vAxis(face))
                        .allMatch(axis -> cover.min(axis) <= box.min(axis) && cover.max(axis) >= box.max(axis));
    }
}

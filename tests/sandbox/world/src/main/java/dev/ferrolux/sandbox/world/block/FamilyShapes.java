package dev.ferrolux.sandbox.world.block;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The shapes of the built-in families. Boxes are written for a block that faces north. */
final class FamilyShapes {
    /** Fences and walls are too high to jump. */
    private static final int HURDLE_PIXELS = 24;

    private static final Box PANEL = Box.pixels(0, 0, 13, 16, 16, 16);
    private static final List<Box> NONE = List.of();
    private static final List<Box> FULL = List.of(Box.FULL);

    private FamilyShapes() {}

    static Shapes of(VoxelState state) {
        return switch (state.type().family()) {
            case AIR, FLUID, BUBBLES -> Shapes.EMPTY;
            case BARRIER -> new Shapes(NONE, NONE, FULL, FULL);
            case CUBE, PILLAR, CUSTOM -> Shapes.CUBE;
            case LEAVES, GLASS, TINTED_GLASS, ICE, CAGE -> Shapes.seeThrough(FULL);
            case PANE -> Shapes.seeThrough(cross(state, Box.column(2, 0, 16), Box.pixels(7, 0, 0, 9, 16, 7)));
            case SLAB -> slab(state);
            case STAIRS -> stairs(state);
            case FENCE -> fence(state);
            case FENCE_GATE -> gate(state);
            case WALL -> wall(state);
            case DOOR -> door(state);
            case TRAPDOOR -> trapdoor(state);
            case LADDER -> ladder(state.facing());
            case CARPET -> Shapes.of(floor(1));
            case LITTER -> Shapes.passable(List.of(Box.column(16, 0.25, 0.25)), floor(1));
            case SNOW -> snow(Integer.parseInt(state.property("layers")));
            case PATH -> Shapes.of(floor(15));
            case CHEST -> chest(state);
            case BUSH -> Shapes.seeThrough(List.of(Box.column(16, 8, 16), Box.column(4, 0, 8)));
            case PLANT -> Shapes.passable(NONE, List.of(Box.column(12, 0, 13)));
            case TALL_PLANT, COBWEB -> Shapes.passable(NONE, FULL);
            case CRYSTAL -> crystal(state);
            case DRIPSTONE -> dripstone(state);
            case CREEPER -> creeper(state);
            case RAIL -> Shapes.passable(List.of(Box.column(16, 1, 1)), floor(2));
            case TORCH -> Shapes.passable(List.of(Box.column(2, 0, 10)), List.of(Box.column(4, 0, 10)));
            case WALL_TORCH ->
                Shapes.passable(
                        turned(state.facing(), Box.pixels(7, 3, 14, 9, 8, 16), Box.pixels(7, 6, 12, 9, 11, 14)),
                        turned(state.facing(), Box.pixels(5.5, 3, 11, 10.5, 13, 16)));
            case LANTERN -> lantern(state.is("hanging", "true") ? 1 : 0);
        };
    }

    private static Shapes slab(VoxelState state) {
        return state.is("type", "double") ? Shapes.CUBE : Shapes.of(flipped(floor(8), state.is("type", "top")));
    }

    private static Shapes stairs(VoxelState state) {
        Box base = Box.column(16, 0, 8);
        Box step = Box.pixels(0, 8, 0, 16, 16, 8);
        Direction facing = state.facing();
        List<Box> boxes = switch (state.property("shape")) {
            case "inner_left" -> turned(facing, base, step, Box.pixels(0, 8, 8, 8, 16, 16));
            case "inner_right" -> turned(facing, base, step, Box.pixels(8, 8, 8, 16, 16, 16));
            case "outer_left" -> turned(facing, base, Box.pixels(0, 8, 0, 8, 16, 8));
            case "outer_right" -> turned(facing, base, Box.pixels(8, 8, 0, 16, 16, 8));
            default -> turned(facing, base, step);
        };
        return Shapes.of(flipped(boxes, state.is("half", "top")));
    }

    private static Shapes fence(VoxelState state) {
        Box post = Box.column(4, 0, 16);
        return new Shapes(
                cross(state, post, Box.pixels(7, 6, 0, 9, 9, 6), Box.pixels(7, 12, 0, 9, 15, 6)),
                cross(state, post, Box.pixels(7, 6, 0, 9, 15, 6)),
                cross(state, post, Box.pixels(6, 0, 0, 10, 16, 6)),
                cross(state, Box.column(4, 0, HURDLE_PIXELS), Box.pixels(6, 0, 0, 10, HURDLE_PIXELS, 6)));
    }

    /** Only the two posts occlude, even when the gate is shut. */
    private static Shapes gate(VoxelState state) {
        int top = state.is("in_wall", "true") ? 13 : 16;
        boolean open = state.is("open", "true");
        Direction facing = state.facing();
        List<Box> posts =
                turned(facing, Box.pixels(0, top - 11, 7, 2, top, 9), Box.pixels(14, top - 11, 7, 16, top, 9));
        List<Box> drawn = new ArrayList<>(posts);
        for (int rail : new int[] {top - 10, top - 4}) {
            drawn.addAll(
                    open
                            ? turned(
                                    facing,
                                    Box.pixels(0, rail, 1, 2, rail + 3, 7),
                                    Box.pixels(14, rail, 1, 16, rail + 3, 7))
                            : turned(facing, Box.pixels(2, rail, 7, 14, rail + 3, 9)));
        }
        return new Shapes(
                List.copyOf(drawn),
                posts,
                turned(facing, Box.pixels(0, 0, 6, 16, top, 10)),
                open ? NONE : turned(facing, Box.pixels(0, 0, 6, 16, HURDLE_PIXELS, 10)));
    }

    private static Shapes wall(VoxelState state) {
        List<Box> drawn = new ArrayList<>();
        List<Box> outline = new ArrayList<>();
        List<Box> collision = new ArrayList<>();
        if (state.is("up", "true")) {
            drawn.add(Box.column(8, 0, 16));
            outline.add(Box.column(8, 0, 16));
            collision.add(Box.column(8, 0, HURDLE_PIXELS));
        }
        for (Direction side : Direction.HORIZONTAL) {
            if (!state.is(side.id(), "none")) {
                int height = state.is(side.id(), "tall") ? 16 : 14;
                drawn.add(Box.pixels(5, 0, 0, 11, height, state.is("up", "true") ? 4 : 8)
                        .facing(side));
                outline.add(Box.pixels(5, 0, 0, 11, height, 11).facing(side));
                collision.add(Box.pixels(5, 0, 0, 11, HURDLE_PIXELS, 11).facing(side));
            }
        }
        return new Shapes(List.copyOf(drawn), List.copyOf(outline), List.copyOf(outline), List.copyOf(collision));
    }

    private static Shapes door(VoxelState state) {
        int swing = state.is("open", "false") ? 0 : state.is("hinge", "left") ? 1 : -1;
        return Shapes.seeThrough(turned(state.facing().turned(swing), PANEL));
    }

    private static Shapes trapdoor(VoxelState state) {
        return Shapes.seeThrough(
                state.is("open", "true") ? turned(state.facing(), PANEL) : flipped(floor(3), state.is("half", "top")));
    }

    private static Shapes ladder(Direction facing) {
        List<Box> panel = turned(facing, PANEL);
        return new Shapes(turned(facing, Box.pixels(0, 0, 15.2, 16, 16, 15.2)), NONE, panel, panel);
    }

    private static Shapes snow(int layers) {
        List<Box> seen = floor(2 * layers);
        return new Shapes(seen, seen, seen, layers == 1 ? NONE : floor(2 * layers - 2));
    }

    private static Shapes chest(VoxelState state) {
        int west = state.is("type", "right") ? 0 : 1;
        int east = state.is("type", "left") ? 16 : 15;
        return Shapes.of(turned(state.facing(), Box.pixels(west, 0, 1, east, 14, 15)));
    }

    private static Shapes crystal(VoxelState state) {
        Box upright = switch (state.type().name()) {
            case "minecraft:small_amethyst_bud" -> Box.column(8, 0, 3);
            case "minecraft:medium_amethyst_bud" -> Box.column(10, 0, 4);
            case "minecraft:large_amethyst_bud" -> Box.column(10, 0, 5);
            default -> Box.column(10, 0, 7);
        };
        // Turning north to down brings what pointed up to the north.
        List<Box> boxes = turned(state.facing(), upright.facing(Direction.DOWN));
        return new Shapes(NONE, NONE, boxes, boxes);
    }

    private static Shapes dripstone(VoxelState state) {
        Box rising = switch (state.property("thickness")) {
            case "tip" -> Box.column(6, 0, 11);
            case "tip_merge" -> Box.column(6, 0, 16);
            case "frustum" -> Box.column(8, 0, 16);
            case "middle" -> Box.column(10, 0, 16);
            default -> Box.column(12, 0, 16);
        };
        List<Box> boxes = flipped(List.of(rising), state.is("vertical_direction", "down"));
        return new Shapes(NONE, NONE, boxes, boxes);
    }

    private static Shapes creeper(VoxelState state) {
        return Shapes.passable(
                arms(state, Box.pixels(0, 0, 0.8, 16, 16, 0.8)).toList(),
                arms(state, Box.pixels(0, 0, 0, 16, 16, 1)).toList());
    }

    private static Shapes lantern(int lift) {
        return Shapes.seeThrough(List.of(Box.column(6, lift, 7 + lift), Box.column(4, 7 + lift, 9 + lift)));
    }

    private static List<Box> cross(VoxelState state, Box post, Box... arm) {
        return Stream.concat(Stream.of(post), arms(state, arm)).toList();
    }

    /** The boxes, once for each side that the state is joined to. */
    private static Stream<Box> arms(VoxelState state, Box... arm) {
        return Direction.ALL.stream()
                .filter(side -> state.is(side.id(), "true"))
                .flatMap(side -> turned(side, arm).stream());
    }

    private static List<Box> floor(int pixels) {
        return List.of(Box.column(16, 0, pixels));
    }

    private static List<Box> turned(Direction facing, Box... boxes) {
        return Stream.of(boxes).map(box -> box.facing(facing)).toList();
    }

    private static List<Box> flipped(List<Box> boxes, boolean flip) {
        return flip ? boxes.stream().map(Box::upsideDown).toList() : boxes;
    }
}

package dev.ferrolux.reference;

import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.Family;
import dev.ferrolux.sandbox.world.block.Fluid;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a block state is to light. */
record Cell(Obstacle[] obstacles, Vector3dc mapColour, boolean emits, boolean plant, boolean isOpaqueCube) {
    private static final double GRID_TOLERANCE = 1 / 256.0;

    static Cell of(VoxelState state) {
        boolean plant = !state.isInvisible()
                && !state.canOcclude()
                && (state.hasOffset() || state.shapes().collision().isEmpty());
        Stream<Obstacle> own = plant || state.isInvisible() ? Stream.empty() : seenShape(state);
        Stream<Obstacle> water = state.fluid() == Fluid.WATER ? Stream.of(Obstacle.water()) : Stream.empty();
        Obstacle[] obstacles = Stream.concat(own, water).toArray(Obstacle[]::new);
        int rgb = state.mapColour().rgb();
        return new Cell(
                obstacles,
                rgb == 0 ? new Vector3d(0.5) : Colours.of(rgb).max(new Vector3d(0.04)),
                state.lightEmission() > 0,
                plant,
                Arrays.stream(obstacles)
                        .anyMatch(each -> each.material() == Obstacle.Material.OPAQUE
                                && each.box().equals(Box.FULL)));
    }

    boolean isOpenWater() {
        return obstacles.length == 1 && obstacles[0].material() == Obstacle.Material.WATER;
    }

    /** The point is given from the cell's corner. */
    boolean hasSeeThroughBoxNear(Vector3dc point, double margin) {
        for (Obstacle obstacle : obstacles) {
            if (obstacle.isSeeThrough() && WorldShadow.gap(obstacle.box(), point) <= margin) {
                return true;
            }
        }
        return false;
    }

    /** Whether a light at this place, given from the cell's corner, shines out through the block. */
    boolean holdsLightAt(double x, double y, double z) {
        for (Obstacle obstacle : obstacles) {
            if (obstacle.material() == Obstacle.Material.OPAQUE && obstacle.contains(x, y, z)) {
                return true;
            }
        }
        return emits && Math.floor(x) == 0 && Math.floor(y) == 0 && Math.floor(z) == 0;
    }

    private static Stream<Obstacle> seenShape(VoxelState state) {
        Family family = state.type().family();
        if (family == Family.FENCE || family == Family.FENCE_GATE && state.is("open", "false")) {
            return onGrid(state.shapes().drawn()).map(Obstacle::opaque);
        }
        if (state.canOcclude()) {
            return onGrid(state.shapes().occlusion()).map(Obstacle::opaque);
        }
        if (state.type().name().endsWith("_bars")) {
            return bars(state).map(Obstacle::opaque);
        }
        Stream<Box> boxes = onGrid(state.shapes().outline());
        return switch (family) {
            case LEAVES -> boxes.map(Obstacle::leaves);
            case GLASS, PANE ->
                state.type().dye().stream().flatMap(dye -> boxes.map(box -> Obstacle.glass(box, dye.rgb())));
            case ICE -> boxes.map(box -> Obstacle.glass(box, state.mapColour().rgb()));
            default -> boxes.map(Obstacle::opaque);
        };
    }

    private static Stream<Box> bars(VoxelState state) {
        Map<String, int[]> arms = Map.of(
                "west", new int[] {2, 7}, "east", new int[] {12, 7}, "north", new int[] {7, 2}, "south", new int[] {
                    7, 12
                });
        return Stream.concat(
                        Stream.of(new int[] {7, 7}),
                        arms.keySet().stream()
                                .filter(side -> state.is(side, "true"))
                                .map(arms::get))
                .map(at -> new Box(at[0] / 16.0, 0, at[1] / 16.0, (at[0] + 2) / 16.0, 1, (at[1] + 2) / 16.0));
    }

    private static Stream<Box> onGrid(List<Box> boxes) {
        return boxes.stream()
                .map(box -> new Box(
                        down(box.minX()),
                        down(box.minY()),
                        down(box.minZ()),
                        up(box.maxX()),
                        up(box.maxY()),
                        up(box.maxZ())))
                .filter(box -> box.minX() < box.maxX() && box.minY() < box.maxY() && box.minZ() < box.maxZ());
    }

    private static double down(double side) {
        return Math.clamp(Math.floor((side + GRID_TOLERANCE) * 16) / 16, 0, 1);
    }

    private static double up(double side) {
        return Math.clamp(Math.ceil((side - GRID_TOLERANCE) * 16) / 16, 0, 1);
    }
}

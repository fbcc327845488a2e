package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.render.texture.Atlas;
import dev.ferrolux.sandbox.render.texture.Tile;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.Fluid;
import dev.ferrolux.sandbox.world.block.VoxelState;

/** Meshes water and lava: flatly lit, with a surface that slopes from one cell's depth to the next. */
final class FluidMesher {
    private static final VoxelState WATER = VoxelState.of("water");
    private static final VoxelState LAVA = VoxelState.of("lava");
    /** The game holds fluid a hair inside its cell, clear of the faces of a waterlogged block. */
    private static final double INSET = 0.001;

    private static final int UP = Neighbourhood.step(Direction.UP);
    /** Cells this full count ten times over in a corner's height, which keeps a lake level up to its shore. */
    private static final double NEARLY_FULL = 0.8;

    private final Neighbourhood around;
    private final Dimension dimension;
    private final Atlas atlas;
    private final SectionGeometry geometry;
    private final double[] point = new double[3];

    FluidMesher(Neighbourhood around, Dimension dimension, Atlas atlas, SectionGeometry geometry) {
        this.around = around;
        this.dimension = dimension;
        this.atlas = atlas;
        this.geometry = geometry;
    }

    void add(int x, int y, int z) {
        int cell = Neighbourhood.cell(x, y, z);
        VoxelState state = around.state(cell);
        for (Direction face : Direction.ALL) {
            VoxelState neighbour = around.state(cell + Neighbourhood.step(face));
            boolean covered = state.covers(face) || face != Direction.UP && neighbour.covers(face.opposite());
            if (neighbour.fluid() != state.fluid() && !covered) {
                addFace(x, y, z, face);
            }
        }
    }

    private void addFace(int x, int y, int z, Direction face) {
        int cell = Neighbourhood.cell(x, y, z);
        VoxelState pure = around.state(cell).fluid() == Fluid.WATER ? WATER : LAVA;
        int slot = atlas.slotOf(new Tile(pure.type().look(), Tile.Part.SIDE));
        int light = PackedLight.max(around.light(cell), around.light(cell + UP));
        int up = Faces.textureUpAxis(face, 1);
        Quads quads = geometry.unaligned(pure.layer());
        for (int corner = 0; corner < 4; corner++) {
            Faces.corner(Box.FULL, face, corner, point);
            point[1] *= cornerHeight(cell, (int) point[0], (int) point[2]);
            point[face.axis()] -= face.isPositive() ? INSET : -INSET;
            quads.vertex(
                    x + point[0],
                    y + point[1],
                    z + point[2],
                    slot,
                    point[3 - up - face.axis()],
                    1 - point[up],
                    Faces.shade(face, dimension),
                    light);
        }
        quads.addBack();
    }

    private double cornerHeight(int cell, int east, int south) {
        Fluid fluid = around.state(cell).fluid();
        double sum = 0;
        double weights = 0;
        for (int i = 0; i < 4; i++) {
            int other = cell + (east - i % 2) * Neighbourhood.stride(0) + (south - i / 2) * Neighbourhood.stride(2);
            VoxelState state = around.state(other);
            if (state.fluid() == fluid && around.state(other + UP).fluid() == fluid) {
                return 1;
            }
            double height = state.fluid() == fluid ? state.fluidAmount() / 9.0 : 0;
            double weight = height >= NEARLY_FULL
                    ? 10
                    : height > 0 || state.drawnBoxes().isEmpty() ? 1 : 0;
            sum += weight * height;
            weights += weight;
        }
        return sum / weights;
    }
}

package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.render.texture.Atlas;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.BlockType;
import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.Family;
import dev.ferrolux.sandbox.world.block.Fluid;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3ic;

/** Turns sections into quads, placed from the section's lowest corner. */
public final class SectionMesher {
    /** Of these families, a block shows no face to another of its own kind. */
    private static final Set<Family> MERGING = Set.of(Family.GLASS, Family.TINTED_GLASS, Family.ICE, Family.PANE);

    private static final double CROSS_INSET = 0.05;

    private final Atlas atlas;
    private final Map<VoxelState, BlockModel> models = new IdentityHashMap<>();

    public SectionMesher(Atlas atlas) {
        this.atlas = atlas;
    }

    /** Meshes the section whose lowest corner is given. */
    public SectionGeometry mesh(World world, Vector3ic origin) {
        Job job = new Job(world, origin);
        for (int cell = 0; cell < Section.CELLS; cell++) {
            job.add(cell >> 8, cell & 15, cell >> 4 & 15);
        }
        return job.geometry;
    }

    private final class Job {
        private final SectionGeometry geometry = new SectionGeometry();
        private final double[] point = new double[3];
        private final Dimension dimension;
        private final Vector3ic origin;
        private final Neighbourhood around;
        private final SmoothLight smooth;
        private final FluidMesher fluids;

        Job(World world, Vector3ic origin) {
            this.origin = origin;
            dimension = world.dimension();
            around = new Neighbourhood(world, origin);
            smooth = new SmoothLight(around);
            fluids = new FluidMesher(around, dimension, atlas, geometry);
        }

        void add(int x, int y, int z) {
            int cell = Neighbourhood.cell(x, y, z);
            VoxelState state = around.state(cell);
            if (state.isAir()) {
                return;
            }
            if (state.fluid() != Fluid.NONE) {
                fluids.add(x, y, z);
            }
            BlockModel model = models.computeIfAbsent(state, key -> BlockModel.of(key, atlas));
            for (BlockModel.Face face : model.faces()) {
                if (!isHidden(cell, face)) {
                    addFace(x, y, z, face, model.axis());
                }
            }
            if (model.crossSlot() >= 0) {
                addCross(x, y, z, model.crossSlot());
            }
        }

        private boolean isHidden(int cell, BlockModel.Face face) {
            Direction direction = face.direction();
            BlockType type = around.state(cell).type();
            VoxelState neighbour = around.state(cell + Neighbourhood.step(direction));
            return face.box().touches(direction)
                    && (neighbour.covers(direction.opposite())
                            || neighbour.type() == type && MERGING.contains(type.family()));
        }

        private void addFace(int x, int y, int z, BlockModel.Face face, int blockAxis) {
            int cell = Neighbourhood.cell(x, y, z);
            VoxelState state = around.state(cell);
            Direction direction = face.direction();
            int seenFrom = face.box().touches(direction) ? cell + Neighbourhood.step(direction) : cell;
            // As in the game, a block that glows is lit flatly, and by at least its own level.
            boolean glows = state.lightEmission() > 0;
            int glow = PackedLight.max(
                    around.light(seenFrom), PackedLight.of(state.lightEmission() * PackedLight.LEVEL, 0));
            smooth.prepare(seenFrom, direction);
            int up = Faces.textureUpAxis(direction, blockAxis);
            int across = 3 - up - direction.axis();
            Quads quads = geometry.facing(state.layer(), direction);
            for (int corner = 0; corner < 4; corner++) {
                Faces.corner(face.box(), direction, corner, point);
                double u = point[Faces.uAxis(direction)];
                double v = point[Faces.vAxis(direction)];
                quads.vertex(
                        x + point[0],
                        y + point[1],
                        z + point[2],
                        face.slot(),
                        point[across],
                        1 - point[up],
                        Faces.shade(direction, dimension) * (glows ? 1 : smooth.shade(u, v)),
                        glows ? glow : smooth.light(u, v));
            }
        }

        private void addCross(int x, int y, int z, int slot) {
            int cell = Neighbourhood.cell(x, y, z);
            VoxelState state = around.state(cell);
            Vector3d offset = state.offsetAt(origin.x() + x, origin.z() + z);
            double west = x + offset.x;
            double north = z + offset.z;
            Quads quads = geometry.unaligned(state.layer());
            for (int diagonal = 0; diagonal < 2; diagonal++) {
                for (int corner = 0; corner < 4; corner++) {
                    int across = corner == 1 || corner == 2 ? 1 : 0;
                    int up = corner / 2;
                    double along = Math.clamp(across, CROSS_INSET, 1 - CROSS_INSET);
                    quads.vertex(
                            west + along,
                            y + up,
                            north + (diagonal == 0 ? along : 1 - along),
                            slot,
                            across,
                            1 - up,
                            1,
                            around.light(cell));
                }
                quads.addBack();
            }
        }
    }
}

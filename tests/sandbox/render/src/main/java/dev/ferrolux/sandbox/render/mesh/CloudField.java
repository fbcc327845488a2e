package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.block.Box;
import dev.ferrolux.sandbox.world.block.Direction;
import org.joml.SimplexNoise;

/** The layer of clouds: boxes on a grid, in a pattern that never changes. */
public final class CloudField {
    public static final int CELL_BLOCKS = 12;

    private static final int THICKNESS = 4;
    /** By face. */
    private static final double[] SHADES = {0.7, 1, 0.8, 0.8, 0.9, 0.9};

    private CloudField() {}

    /** The clouds within a range of a cell, placed from the lowest corner of that cell. */
    public static Quads around(int centreX, int centreZ, float rangeBlocks) {
        Quads quads = new Quads();
        int radius = (int) (rangeBlocks / CELL_BLOCKS) + 1;
        for (int x = -radius; x <= radius; x++) {
            for (int z = -radius; z <= radius; z++) {
                if (x * x + z * z > radius * radius || !isCloud(centreX + x, centreZ + z)) {
                    continue;
                }
                Box box = new Box(
                        x * CELL_BLOCKS, 0, z * CELL_BLOCKS, (x + 1) * CELL_BLOCKS, THICKNESS, (z + 1) * CELL_BLOCKS);
                for (Direction face : Direction.ALL) {
                    if (face.y != 0 || !isCloud(centreX + x + face.x, centreZ + z + face.z)) {
                        addFace(quads, box, face);
                    }
                }
            }
        }
        return quads;
    }

    private static void addFace(Quads quads, Box box, Direction face) {
        double[] point = new double[3];
        for (int corner = 0; corner < 4; corner++) {
            Faces.corner(box, face, corner, point);
            quads.vertex(point[0], point[1], point[2], 0, 0, 0, SHADES[face.ordinal()], 0);
        }
    }

    private static boolean isCloud(int x, int z) {
        return SimplexNoise.noise(x / 11f, z / 11f) + 0.5 * SimplexNoise.noise(x / 3.7f, z / 3.7f) > 0.35;
    }
}

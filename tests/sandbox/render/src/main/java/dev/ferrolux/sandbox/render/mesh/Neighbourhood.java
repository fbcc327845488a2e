package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.VoxelState;
import org.joml.Vector3ic;

/** A section's blocks and light with a margin of one cell. A cell is an index, and a neighbour is a stride away. */
final class Neighbourhood {
    private static final int SIDE = 18;
    private static final int[] STRIDES = {SIDE * SIDE, 1, SIDE};

    private final VoxelState[] states = new VoxelState[SIDE * SIDE * SIDE];
    private final int[] light = new int[states.length];

    /** Copies the section whose lowest corner is given. */
    Neighbourhood(World world, Vector3ic origin) {
        for (int x = -1; x <= 16; x++) {
            for (int z = -1; z <= 16; z++) {
                for (int y = -1; y <= 16; y++) {
                    states[cell(x, y, z)] = world.block(origin.x() + x, origin.y() + y, origin.z() + z);
                    light[cell(x, y, z)] = PackedLight.at(world, origin.x() + x, origin.y() + y, origin.z() + z);
                }
            }
        }
    }

    static int cell(int x, int y, int z) {
        return ((x + 1) * SIDE + z + 1) * SIDE + y + 1;
    }

    static int stride(int axis) {
        return STRIDES[axis];
    }

    static int step(Direction direction) {
        return cell(direction.x - 1, direction.y - 1, direction.z - 1);
    }

    VoxelState state(int cell) {
        return states[cell];
    }

    int light(int cell) {
        return light[cell];
    }
}

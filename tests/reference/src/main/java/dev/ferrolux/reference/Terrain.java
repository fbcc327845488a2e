package dev.ferrolux.reference;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Vector3dc;

/** A world's blocks as cells, worked out a section at a time for any number of threads. */
final class Terrain {
    private static final int CELLS = 4096;

    private record Key(int x, int y, int z) {}

    private record Copy(Key key, Cell[] cells) {}

    private final World world;
    private final Map<Key, Copy> copies = new ConcurrentHashMap<>();
    private final Map<VoxelState, Cell> cells = new IdentityHashMap<>();

    Terrain(World world) {
        this.world = world;
    }

    /** For one thread. */
    final class Reader {
        private Copy latest;

        Cell cellAt(Vector3dc point) {
            return cell((int) Math.floor(point.x()), (int) Math.floor(point.y()), (int) Math.floor(point.z()));
        }

        Cell cell(int x, int y, int z) {
            if (latest == null || latest.key.x != x >> 4 || latest.key.y != y >> 4 || latest.key.z != z >> 4) {
                latest = copies.computeIfAbsent(new Key(x >> 4, y >> 4, z >> 4), Terrain.this::copyCells);
            }
            return latest.cells[index(x, y, z)];
        }
    }

    private synchronized Copy copyCells(Key key) {
        Cell[] copy = new Cell[CELLS];
        for (int i = 0; i < CELLS; i++) {
            VoxelState state = world.block(key.x * 16 + (i & 15), key.y * 16 + (i >> 8), key.z * 16 + (i >> 4 & 15));
            copy[i] = cells.computeIfAbsent(state, Cell::of);
        }
        return new Copy(key, copy);
    }

    private static int index(int x, int y, int z) {
        return (y & 15) << 8 | (z & 15) << 4 | x & 15;
    }
}

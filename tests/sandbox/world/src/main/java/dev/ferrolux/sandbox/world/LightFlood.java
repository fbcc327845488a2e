package dev.ferrolux.sandbox.world;

import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Spreads and withdraws one kind of light, cell by cell. Light does not enter a chunk that is not loaded. */
final class LightFlood {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final World world;
    private final LightKind kind;
    private final CellQueue brightened = new CellQueue();
    private final CellQueue darkened = new CellQueue();
    /** For each chunk, a bit for each section whose light changed. */
    private final Map<Chunk, BitSet> changed = new LinkedHashMap<>();

    LightFlood(World world, LightKind kind) {
        this.world = world;
        this.kind = kind;
    }

    LightKind kind() {
        return kind;
    }

    /** The level that gets from one cell into the next. Full sky light falls through clear cells with no loss. */
    int passed(int level, VoxelState from, Direction direction, VoxelState to) {
        if (from.stopsLightAt(direction) || to.stopsLightAt(direction.opposite())) {
            return 0;
        }
        int loss = to.lightDampening();
        return Math.max(0, level - (isSunbeam(level, direction) ? loss : Math.max(1, loss)));
    }

    /** Has a cell's present light spread at the next {@link #run}. */
    void spreadFrom(Chunk chunk, int x, int y, int z) {
        int level = chunk.light(kind, y).get(x, y, z);
        if (level > 1) {
            brightened.add(x, y, z, level);
        }
    }

    /** Gives a cell the light that it makes, or gets from above the world. */
    void kindle(Chunk chunk, int x, int y, int z) {
        VoxelState state = chunk.get(x, y, z);
        if (kind == LightKind.BLOCK) {
            raise(chunk, x, y, z, state.lightEmission());
        } else if (y == world.dimension().maxY()) {
            raise(chunk, x, y, z, passed(Lighting.FULL, VoxelState.AIR, Direction.DOWN, state));
        }
    }

    /** Takes away a cell's light and all that came through it, to be worked out again at the next {@link #run}. */
    void withdraw(Chunk chunk, int x, int y, int z) {
        int level = chunk.light(kind, y).get(x, y, z);
        if (level > 0) {
            set(chunk, x, y, z, 0);
        }
        darkened.add(x, y, z, level);
    }

    void run() {
        CellQueue emptied = new CellQueue();
        while (darkened.next()) {
            emptied.add(darkened.x, darkened.y, darkened.z, 0);
            darkenNeighbours(darkened.x, darkened.y, darkened.z, darkened.level);
        }
        while (emptied.next()) {
            kindle(chunkAt(emptied.x, emptied.y, emptied.z), emptied.x, emptied.y, emptied.z);
        }
        while (brightened.next()) {
            brightenNeighbours(brightened.x, brightened.y, brightened.z, brightened.level);
        }
    }

    void markChanged(Chunk chunk, int fromSection, int toSection) {
        changed.computeIfAbsent(chunk, key -> new BitSet())
                .set(Math.max(fromSection, 0), Math.min(toSection + 1, chunk.sectionCount()));
    }

    void announce(List<WorldListener> listeners) {
        int lowest = world.dimension().minY() >> 4;
        changed.forEach((chunk, sections) -> sections.stream()
                .forEach(index -> listeners.forEach(
                        listener -> listener.lightChanged(kind, chunk.x(), lowest + index, chunk.z()))));
        changed.clear();
    }

    private void darkenNeighbours(int fromX, int fromY, int fromZ, int lost) {
        for (Direction direction : DIRECTIONS) {
            int x = fromX + direction.x;
            int y = fromY + direction.y;
            int z = fromZ + direction.z;
            Chunk chunk = chunkAt(x, y, z);
            int level = chunk == null ? 0 : chunk.light(kind, y).get(x, y, z);
            if (level == 0) {
                continue;
            }
            if (level < lost || isSunbeam(lost, direction)) {
                withdraw(chunk, x, y, z);
            } else {
                spreadFrom(chunk, x, y, z);
            }
        }
    }

    private void brightenNeighbours(int fromX, int fromY, int fromZ, int level) {
        Chunk source = chunkAt(fromX, fromY, fromZ);
        if (source.light(kind, fromY).get(fromX, fromY, fromZ) != level) {
            return;
        }
        VoxelState from = source.get(fromX, fromY, fromZ);
        for (Direction direction : DIRECTIONS) {
            int x = fromX + direction.x;
            int y = fromY + direction.y;
            int z = fromZ + direction.z;
            Chunk chunk = chunkAt(x, y, z);
            if (chunk != null && chunk.light(kind, y).get(x, y, z) < level) {
                raise(chunk, x, y, z, passed(level, from, direction, chunk.get(x, y, z)));
            }
        }
    }

    private void raise(Chunk chunk, int x, int y, int z, int level) {
        if (level > chunk.light(kind, y).get(x, y, z)) {
            set(chunk, x, y, z, level);
            brightened.add(x, y, z, level);
        }
    }

    private void set(Chunk chunk, int x, int y, int z, int level) {
        chunk.light(kind, y).set(x, y, z, level);
        if (!chunk.lit) {
            return;
        }
        for (int chunkX = (x - 1) >> 4; chunkX <= (x + 1) >> 4; chunkX++) {
            for (int chunkZ = (z - 1) >> 4; chunkZ <= (z + 1) >> 4; chunkZ++) {
                Chunk touched = world.chunk(chunkX, chunkZ);
                if (touched != null && touched.lit) {
                    markChanged(touched, touched.indexOf(y - 1), touched.indexOf(y + 1));
                }
            }
        }
    }

    private boolean isSunbeam(int level, Direction direction) {
        return kind == LightKind.SKY && level == Lighting.FULL && direction == Direction.DOWN;
    }

    private Chunk chunkAt(int x, int y, int z) {
        return world.dimension().contains(y) ? world.chunk(x >> 4, z >> 4) : null;
    }
}

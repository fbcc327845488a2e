package dev.ferrolux.sandbox.world;

import dev.ferrolux.sandbox.world.block.Direction;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Keeps a world's light in step with its blocks: whole chunks when they arrive, and only what an edit reaches after that. */
final class Lighting {
    static final int FULL = 15;

    private final World world;
    private final List<WorldListener> listeners;
    private final LightFlood sky;
    private final LightFlood block;
    private final List<LightFlood> floods;
    private final Set<Chunk> unlit = new LinkedHashSet<>();
    private final CellQueue edits = new CellQueue();
    private boolean pending;

    Lighting(World world, List<WorldListener> listeners) {
        this.world = world;
        this.listeners = listeners;
        sky = new LightFlood(world, LightKind.SKY);
        block = new LightFlood(world, LightKind.BLOCK);
        floods = world.dimension().hasSkyLight() ? List.of(sky, block) : List.of(block);
    }

    void blockChanged(Chunk chunk, int x, int y, int z) {
        if (chunk.lit) {
            edits.add(x, y, z, 0);
            pending = true;
        }
    }

    void chunkAdded(Chunk chunk) {
        chunk.lit = false;
        unlit.add(chunk);
        pending = true;
    }

    /** Light travels less than a chunk's width, so lighting the neighbours afresh removes all that the chunk gave. */
    void chunkRemoved(Chunk chunk) {
        unlit.remove(chunk);
        for (int x = chunk.x() - 1; chunk.lit && x <= chunk.x() + 1; x++) {
            for (int z = chunk.z() - 1; z <= chunk.z() + 1; z++) {
                Chunk neighbour = world.chunk(x, z);
                if (neighbour != null && neighbour.lit) {
                    unlit.add(neighbour);
                    pending = true;
                }
            }
        }
    }

    void update() {
        if (!pending) {
            return;
        }
        pending = false;
        // Edits come first: they find what to take away by following the light that is still there.
        while (edits.next()) {
            Chunk chunk = world.chunk(edits.x >> 4, edits.z >> 4);
            if (chunk != null && chunk.lit) {
                floods.forEach(flood -> flood.withdraw(chunk, edits.x, edits.y, edits.z));
            }
        }
        floods.forEach(LightFlood::run);
        unlit.forEach(this::darken);
        for (Chunk chunk : unlit) {
            if (world.dimension().hasSkyLight()) {
                seedSky(chunk);
            }
            seedBlocks(chunk);
            floods.forEach(flood -> seedFromNeighbours(flood, chunk));
        }
        floods.forEach(LightFlood::run);
        unlit.forEach(chunk -> chunk.lit = true);
        unlit.clear();
        floods.forEach(flood -> flood.announce(listeners));
    }

    private void darken(Chunk chunk) {
        for (LightFlood flood : floods) {
            if (chunk.lit) {
                flood.markChanged(chunk, 0, chunk.sectionCount());
            }
            for (int y = world.dimension().minY(); y <= world.dimension().maxY(); y += 16) {
                chunk.light(flood.kind(), y).fill(0);
            }
        }
        chunk.lit = false;
    }

    private void seedSky(Chunk chunk) {
        int ceiling = chunk.ceiling();
        for (int y = ceiling; y <= world.dimension().maxY(); y += 16) {
            chunk.light(LightKind.SKY, y).fill(FULL);
        }
        int[] floors = new int[16 * 16];
        Arrays.setAll(floors, column -> shineDown(chunk, column & 15, ceiling, column >> 4));
        // Sunlit cells need only spread where they stand on something, or beside a column that is shaded higher up.
        for (int column = 0; column < floors.length; column++) {
            int x = chunk.x() * 16 + (column & 15);
            int z = chunk.z() * 16 + (column >> 4);
            int top = floors[column] > world.dimension().minY() ? floors[column] : Integer.MIN_VALUE;
            for (Direction side : Direction.HORIZONTAL) {
                Chunk beside = world.chunk((x + side.x) >> 4, (z + side.z) >> 4);
                if (beside != null) {
                    top = Math.max(
                            top, (beside == chunk ? floors[column + side.x + 16 * side.z] : beside.ceiling()) - 1);
                }
            }
            for (int y = floors[column]; y <= Math.min(top, world.dimension().maxY()); y++) {
                sky.spreadFrom(chunk, x, y, z);
            }
            sky.kindle(chunk, x, world.dimension().maxY(), z);
        }
    }

    /** Lights a column from the ceiling down for as long as nothing dims it, and returns the lowest y that it lit. */
    private int shineDown(Chunk chunk, int x, int ceiling, int z) {
        int y = ceiling;
        while (y > world.dimension().minY()
                && sky.passed(FULL, chunk.get(x, y, z), Direction.DOWN, chunk.get(x, y - 1, z)) == FULL) {
            y--;
            chunk.light(LightKind.SKY, y).set(x, y, z, FULL);
        }
        return y;
    }

    private void seedBlocks(Chunk chunk) {
        for (int index = 0; index < chunk.sectionCount(); index++) {
            Section section = chunk.section(index);
            if (section.mayHave(state -> state.lightEmission() > 0)) {
                int bottom = world.dimension().minY() + 16 * index;
                for (int cell = 0; cell < Section.CELLS; cell++) {
                    if (section.get(cell, cell >> 8, cell >> 4).lightEmission() > 0) {
                        block.kindle(
                                chunk,
                                chunk.x() * 16 + (cell & 15),
                                bottom + (cell >> 8),
                                chunk.z() * 16 + (cell >> 4 & 15));
                    }
                }
            }
        }
    }

    private void seedFromNeighbours(LightFlood flood, Chunk chunk) {
        for (Direction side : Direction.HORIZONTAL) {
            Chunk neighbour = world.chunk(chunk.x() + side.x, chunk.z() + side.z);
            if (neighbour == null || !neighbour.lit) {
                continue;
            }
            int border = side.isPositive() ? 0 : 15;
            for (int y = world.dimension().minY(); y <= world.dimension().maxY(); y++) {
                for (int along = 0; along < 16; along++) {
                    int x = neighbour.x() * 16 + (side.x == 0 ? along : border);
                    int z = neighbour.z() * 16 + (side.z == 0 ? along : border);
                    flood.spreadFrom(neighbour, x, y, z);
                }
            }
        }
    }
}

package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.block.Direction;

/** Which sides of a section can be seen from which, through cells that are not opaque. */
public final class Openings {
    /** A section of air. */
    public static final long ALL = (1L << 36) - 1;

    private static final int SIDES = 6;
    private static final int EVERY_SIDE = (1 << SIDES) - 1;

    private Openings() {}

    /** For each side in turn, six bits for the sides that it is joined to. */
    public static long of(Section section) {
        if (section.hasOnlyAir() || section.paletteSize() == 1) {
            return section.get(0, 0, 0).isSolidRender() ? 0 : ALL;
        }
        boolean[] closed = new boolean[Section.CELLS];
        for (int cell = 0; cell < Section.CELLS; cell++) {
            closed[cell] = section.get(cell, cell >> 8, cell >> 4).isSolidRender();
        }
        long openings = 0;
        int[] stack = new int[Section.CELLS];
        for (int cell = 0; cell < Section.CELLS; cell++) {
            int sides = closed[cell] ? 0 : flood(cell, closed, stack);
            for (int side = 0; sides >> side != 0; side++) {
                openings |= (long) (sides >> side & 1) * sides << SIDES * side;
            }
        }
        return openings;
    }

    /** The sides by which sight can leave, having come in by any of the given ones. Both are sets of {@link Direction#bit}s. */
    public static int exits(long openings, int entrances) {
        int exits = 0;
        for (int side = 0; side < SIDES; side++) {
            exits |= (entrances >> side & 1) * (int) (openings >> SIDES * side & EVERY_SIDE);
        }
        return exits;
    }

    /** Closes a hollow's cells, and returns the sides that it touches. */
    private static int flood(int start, boolean[] closed, int[] stack) {
        int sides = 0;
        int size = 0;
        stack[size++] = start;
        closed[start] = true;
        while (size > 0) {
            int cell = stack[--size];
            for (int side = 0; side < SIDES; side++) {
                Direction direction = Direction.ALL.get(side);
                int x = (cell & 15) + direction.x;
                int y = (cell >> 8) + direction.y;
                int z = (cell >> 4 & 15) + direction.z;
                int next = Section.index(x, y, z);
                if ((x | y | z) >> 4 != 0) {
                    sides |= direction.bit();
                } else if (!closed[next]) {
                    closed[next] = true;
                    stack[size++] = next;
                }
            }
        }
        return sides;
    }
}

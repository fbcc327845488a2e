package dev.ferrolux.sandbox.world.block;

import java.util.List;
import java.util.Locale;

/** The six faces of a cell, in the game's order. */
public enum Direction {
    DOWN(0, -1, 0),
    UP(0, 1, 0),
    NORTH(0, 0, -1),
    SOUTH(0, 0, 1),
    WEST(-1, 0, 0),
    EAST(1, 0, 0);

    public static final List<Direction> ALL = List.of(values());
    /** Clockwise from above. */
    public static final List<Direction> HORIZONTAL = List.of(NORTH, EAST, SOUTH, WEST);

    public final int x;
    public final int y;
    public final int z;

    Direction(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** 0, 1 or 2 for x, y or z. */
    public int axis() {
        return x != 0 ? 0 : y != 0 ? 1 : 2;
    }

    public boolean isPositive() {
        return x + y + z > 0;
    }

    public Direction opposite() {
        return ALL.get(ordinal() ^ 1);
    }

    /** This direction's place in a set of directions that is kept as an int. */
    public int bit() {
        return 1 << ordinal();
    }

    /** The name in a block state. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Direction turned(int clockwiseQuarters) {
        return HORIZONTAL.get(Math.floorMod(HORIZONTAL.indexOf(this) + clockwiseQuarters, 4));
    }
}

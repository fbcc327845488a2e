package dev.ferrolux.sandbox.world;

import java.util.Arrays;

/** One kind of light in one section, from 0 to 15 a cell. */
public final class LightLevels {
    private byte uniform;
    /** Null while every cell has the uniform level. */
    private byte[] cells;

    LightLevels() {}

    public int get(int x, int y, int z) {
        return cells == null ? uniform : cells[Section.index(x, y, z)];
    }

    /** True means that all cells are alike; false does not mean that they differ. */
    public boolean isUniform() {
        return cells == null;
    }

    /** The game's layout: two cells a byte, the first in the low bits. */
    public byte[] toBytes() {
        byte[] nibbles = new byte[Section.CELLS / 2];
        for (int i = 0; i < nibbles.length; i++) {
            nibbles[i] = (byte) (cells == null ? uniform * 0x11 : cells[2 * i] | cells[2 * i + 1] << 4);
        }
        return nibbles;
    }

    void fill(int level) {
        uniform = (byte) level;
        cells = null;
    }

    void set(int x, int y, int z, int level) {
        if (cells == null) {
            cells = new byte[Section.CELLS];
            Arrays.fill(cells, uniform);
        }
        cells[Section.index(x, y, z)] = (byte) level;
    }
}

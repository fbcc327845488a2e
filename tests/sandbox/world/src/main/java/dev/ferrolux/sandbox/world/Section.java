package dev.ferrolux.sandbox.world;

import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Arrays;
import java.util.function.Predicate;

/** 16 x 16 x 16 blocks, as indices into a palette. */
public final class Section {
    public static final int CELLS = 16 * 16 * 16;

    /** As in the game, a palette keeps states that are no longer used. It is rebuilt when it gets this long. */
    private static final int MAX_PALETTE = 2 * CELLS;

    private VoxelState[] palette;
    /** Null while the palette has one entry. */
    private char[] cells;

    private int blockCount;

    /** A section that is all one state. */
    public Section(VoxelState state) {
        this(new VoxelState[] {state}, null, state.isAir() ? 0 : CELLS);
    }

    private Section(VoxelState[] palette, char[] cells, int blockCount) {
        this.palette = palette;
        this.cells = cells;
        this.blockCount = blockCount;
    }

    /** Takes over a palette and an index into it for each cell, in {@link #index} order. */
    public static Section of(VoxelState[] palette, char[] cells) {
        int blockCount = 0;
        for (char cell : cells) {
            blockCount += palette[cell].isAir() ? 0 : 1;
        }
        return new Section(palette, cells, blockCount);
    }

    /** Where a cell is stored. Only the low four bits of each coordinate count. */
    public static int index(int x, int y, int z) {
        return (y & 15) << 8 | (z & 15) << 4 | x & 15;
    }

    public VoxelState get(int x, int y, int z) {
        return palette[cells == null ? 0 : cells[index(x, y, z)]];
    }

    public boolean hasOnlyAir() {
        return blockCount == 0;
    }

    public int paletteSize() {
        return palette.length;
    }

    public Section copy() {
        return new Section(palette, cells == null ? null : cells.clone(), blockCount);
    }

    /** False means that no cell's state passes the test. */
    public boolean mayHave(Predicate<VoxelState> test) {
        for (VoxelState state : palette) {
            if (test.test(state)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the state that was there. */
    VoxelState set(int x, int y, int z, VoxelState state) {
        VoxelState before = get(x, y, z);
        if (before != state) {
            if (cells == null) {
                cells = new char[CELLS];
            } else if (palette.length >= MAX_PALETTE) {
                dropUnusedStates();
            }
            cells[index(x, y, z)] = entryFor(state);
            blockCount += (before.isAir() ? 1 : 0) - (state.isAir() ? 1 : 0);
        }
        return before;
    }

    /** Never writes to the palette's array, which copies share. */
    private char entryFor(VoxelState state) {
        for (int entry = 0; entry < palette.length; entry++) {
            if (palette[entry] == state) {
                return (char) entry;
            }
        }
        palette = Arrays.copyOf(palette, palette.length + 1);
        palette[palette.length - 1] = state;
        return (char) (palette.length - 1);
    }

    private void dropUnusedStates() {
        VoxelState[] old = palette;
        palette = new VoxelState[0];
        for (int cell = 0; cell < CELLS; cell++) {
            cells[cell] = entryFor(old[cells[cell]]);
        }
    }
}

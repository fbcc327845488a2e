package dev.ferrolux.sandbox.world;

import java.util.Arrays;

/** A first-in, first-out queue of cells, each with a light level. {@link #next} puts the oldest into the fields. */
final class CellQueue {
    private static final int INTS_PER_CELL = 4;

    int x;
    int y;
    int z;
    int level;

    private int[] cells = new int[256 * INTS_PER_CELL];
    private int head;
    private int tail;

    void add(int cellX, int cellY, int cellZ, int cellLevel) {
        if (tail == cells.length) {
            cells = Arrays.copyOfRange(cells, head, head + Math.max(cells.length, 2 * (tail - head)));
            tail -= head;
            head = 0;
        }
        cells[tail++] = cellX;
        cells[tail++] = cellY;
        cells[tail++] = cellZ;
        cells[tail++] = cellLevel;
    }

    boolean next() {
        if (head == tail) {
            head = 0;
            tail = 0;
            return false;
        }
        x = cells[head++];
        y = cells[head++];
        z = cells[head++];
        level = cells[head++];
        return true;
    }
}

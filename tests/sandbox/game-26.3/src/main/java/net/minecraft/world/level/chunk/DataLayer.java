package net.minecraft.world.level.chunk;

import java.util.Arrays;

/** One section's light levels: either a single level, or four bits a cell with x fastest, then z, then y. */
public class DataLayer {

    public int get(int x, int y, int z) {
        throw new UnsupportedOperationException();
    }

    /** As in the game, this gives a single-level layer an array for good. */
    public byte[] getData() {
        throw new UnsupportedOperationException();
    }

    public boolean isDefinitelyHomogenous() {
        throw new UnsupportedOperationException();
    }

    public boolean isEmpty() {
        throw new UnsupportedOperationException();
    }

    protected DataLayer() {}
}

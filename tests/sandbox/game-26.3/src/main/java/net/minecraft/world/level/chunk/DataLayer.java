package net.minecraft.world.level.chunk;

import dev.ferrolux.sandbox.world.LightLevels;
import java.util.Arrays;

/** One section's light levels: either a single level, or four bits a cell with x fastest, then z, then y. */
public class DataLayer {
    private static final int BYTES = 16 * 16 * 16 / 2;

    private final int uniformLevel;
    private byte[] nibbles;

    public DataLayer(LightLevels levels) {
        uniformLevel = levels.get(0, 0, 0);
        nibbles = levels.isUniform() ? null : levels.toBytes();
    }

    public int get(int x, int y, int z) {
        int cell = (y * 16 + z) * 16 + x;
        return nibbles == null ? uniformLevel : (nibbles[cell / 2] >> (cell % 2 * 4)) & 0xF;
    }

    /** As in the game, this gives a single-level layer an array for good. */
    public byte[] getData() {
        if (nibbles == null) {
            nibbles = new byte[BYTES];
            Arrays.fill(nibbles, (byte) (uniformLevel * 0x11));
        }
        return nibbles;
    }

    public boolean isDefinitelyHomogenous() {
        return nibbles == null;
    }

    public boolean isEmpty() {
        return nibbles == null && uniformLevel == 0;
    }
}

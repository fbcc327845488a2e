package net.minecraft.world.level.chunk;

import java.util.function.Function;
import net.minecraft.world.level.block.state.BlockState;

/**
 * One section's states. Another thread that reads a live container races with the game, which shows only rarely, so
 * here it throws. Any thread may read a copy.
 */
public class PalettedContainer<T> {

    public T get(int x, int y, int z) {
        throw new UnsupportedOperationException();
    }

    public int bitsPerEntry() {
        throw new UnsupportedOperationException();
    }

    public PalettedContainer<T> copy() {
        throw new UnsupportedOperationException();
    }

    protected PalettedContainer() {}
}

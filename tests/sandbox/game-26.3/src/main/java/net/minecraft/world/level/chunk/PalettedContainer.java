package net.minecraft.world.level.chunk;

import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.function.Function;
import java.util.function.Predicate;
import net.minecraft.world.level.block.state.BlockState;

/**
 * One section's states. Another thread that reads a live container races with the game, which shows only rarely, so
 * here it throws. Any one thread may read a copy.
 */
public class PalettedContainer<T> {
    /** The narrowest index that the game stores for more than one state. */
    private static final int MIN_BITS = 4;

    private final Section section;
    private final Function<VoxelState, T> translate;
    /** Null for a copy. */
    private final Thread owner;

    // The game indexes a palette. Skipping the hash look-up within a run of one state keeps the cost about the same.
    private VoxelState lastState;
    private T lastValue;

    private PalettedContainer(Section section, Function<VoxelState, T> translate, Thread owner) {
        this.section = section;
        this.translate = translate;
        this.owner = owner;
    }

    static PalettedContainer<BlockState> live(Section section) {
        return new PalettedContainer<>(section, BlockCatalog::stateOf, Thread.currentThread());
    }

    public T get(int x, int y, int z) {
        VoxelState state = section().get(x, y, z);
        if (state != lastState) {
            lastValue = translate.apply(state);
            lastState = state;
        }
        return lastValue;
    }

    public int bitsPerEntry() {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(section().paletteSize() - 1);
        return bits == 0 ? 0 : Math.max(MIN_BITS, bits);
    }

    public boolean maybeHas(Predicate<T> test) {
        return section().mayHave(state -> test.test(translate.apply(state)));
    }

    public PalettedContainer<T> copy() {
        return new PalettedContainer<>(section().copy(), translate, null);
    }

    boolean hasOnlyAir() {
        return section().hasOnlyAir();
    }

    private Section section() {
        if (owner != null && owner != Thread.currentThread()) {
            throw new IllegalStateException("a live chunk was read from thread "
                    + Thread.currentThread().getName());
        }
        return section;
    }
}

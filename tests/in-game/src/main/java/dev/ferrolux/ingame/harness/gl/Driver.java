package dev.ferrolux.ingame.harness.gl;

import java.util.Optional;
import java.util.function.Consumer;

/** Makes the real driver look like a stricter or a broken one. */
public interface Driver {
    /** The graphics API that the game says it started with, if that is not the true one. */
    default Optional<String> backendName() {
        return Optional.empty();
    }

    /** Whether the entry point exists. */
    default boolean offers(String function) {
        return true;
    }

    /** Sees a call that the real driver has just served, reports any fault in it, and returns its result. */
    default long after(GlCall call, long result, Consumer<String> faults) {
        return result;
    }
}

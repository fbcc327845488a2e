package dev.ferrolux.shim.toolbox;

import java.util.Objects;

/** The storage of a target, at one size. */
public final class Surface {
    final Image color;
    /** {@link Image#ABSENT} for none. */
    final Image depth;

    /** The clear or copy that it has to start with, or null. It waits, as a draw that covers all makes it needless. */
    Runnable start;
    /** The latest stage for which a mod chose its size. */
    long sizedInStage = -1;

    long lastUsedInFrame;

    private final Object gameTarget;

    /**
     * @param gameTarget null for a float target, which is the engine's
     * @param depth null for none
     */
    public Surface(Object gameTarget, Image color, Image depth) {
        this.gameTarget = gameTarget;
        this.color = color;
        this.depth = Objects.requireNonNullElse(depth, Image.ABSENT);
    }

    public Object gameTarget() {
        return gameTarget;
    }

    boolean hasDepth() {
        return depth != Image.ABSENT;
    }

    /** Gives it the contents that it is meant to have. */
    Surface started() {
        Runnable owed = start;
        start = null;
        if (owed != null) {
            owed.run();
        }
        return this;
    }
}

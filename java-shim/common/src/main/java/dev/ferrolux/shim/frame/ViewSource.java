package dev.ferrolux.shim.frame;

/** Reads a view out of one version of the game. */
public interface ViewSource {
    /**
     * Fills in all but the level, the ordinal and the clock.
     *
     * @return false if there is nothing to draw into
     */
    boolean read(View view);
}

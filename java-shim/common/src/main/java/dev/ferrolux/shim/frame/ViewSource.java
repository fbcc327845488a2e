package dev.ferrolux.shim.frame;

/** Reads a view out of one version of the game. */
public interface ViewSource {
    /**
     * Fills in all but the level, the ordinal, the clock and what a shader pack changes.
     *
     * @return false if there is nothing to draw into
     */
    boolean read(View view);
}

package dev.ferrolux.shim.frame;

/** Draws over a view after the lights. */
public interface Overlay {
    /** While nothing has work, the view is not even read. */
    boolean hasWork();

    void draw(View view);
}

package dev.ferrolux.sandbox.render;

/** Hears what the user does in the window. Keys are SDL scancodes. */
public interface InputListener {
    default void keyPressed(int scancode) {}

    /** The mouse moved by some pixels with a button held. */
    default void mouseDragged(float dx, float dy) {}
}

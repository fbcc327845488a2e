package dev.ferrolux.api.render.client.composite;

/** Turns one picture into the next. If it draws nothing or throws, the picture stays as it was. */
@FunctionalInterface
public interface CompositorPass {
    /** Runs on the render thread. */
    void render(CompositorContext context);

    /** Runs once, on the render thread, after the pass's handle or the game has closed. */
    default void close() {}
}

package dev.ferrolux.shim.lights;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The handles that have changed since the last frame. Any thread pushes; the render thread takes all at once.
 *
 * <p>The list is linked through the handles, so it allocates nothing. A handle is in it at most once, so a thousand sets
 * between two frames cost the renderer one.
 */
final class ChangeQueue {
    private final AtomicReference<Handle<?>> newest = new AtomicReference<>();

    void push(Handle<?> handle) {
        do {
            handle.next = newest.get();
        } while (!newest.compareAndSet(handle.next, handle));
    }

    boolean isEmpty() {
        return newest.get() == null;
    }

    /** Adds every handle to {@code taken}, newest first, with its {@link Handle#dequeuedFlags} set. */
    void takeAll(List<Handle<?>> taken) {
        Handle<?> handle = newest.getAndSet(null);
        while (handle != null) {
            taken.add(handle);
            handle = handle.dequeue();
        }
    }
}

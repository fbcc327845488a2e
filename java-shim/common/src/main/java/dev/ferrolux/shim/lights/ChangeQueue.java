package dev.ferrolux.shim.lights;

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

    /** Returns the oldest handle, or null. {@link Handle#next} leads to the others, in order. */
    Handle<?> takeAll() {
        Handle<?> oldest = null;
        Handle<?> handle = newest.getAndSet(null);
        while (handle != null) {
            Handle<?> older = handle.next;
            handle.next = oldest;
            oldest = handle;
            handle = older;
        }
        return oldest;
    }
}

package dev.ferrolux.api.render.client;

/** Something that is registered to draw. Any thread may call anything here, also in the middle of a frame. */
public interface RegistrationHandle extends AutoCloseable {
    /** {@return false once it is closed, or was turned off because it failed} */
    boolean isAlive();

    /** Unregisters it, and releases what it owns. A second call does nothing. */
    @Override
    void close();
}

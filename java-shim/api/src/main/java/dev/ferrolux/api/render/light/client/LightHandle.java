package dev.ferrolux.api.render.light.client;

import dev.ferrolux.api.render.light.Light;
import java.util.function.UnaryOperator;

/**
 * Owns one light in a level. Any thread may call anything, and no call waits for the renderer; a change shows in the
 * next frame.
 *
 * <p>A handle dies when it is removed, when its lifetime ends, when an entity that it follows is removed, and when the
 * player changes level. It never lives again, and changes to it do nothing. Dropping a handle does not remove its light.
 *
 * @param <L> the light's shape
 */
public interface LightHandle<L extends Light<L>> extends AutoCloseable {
    /** {@return a number that no other light of this run of the game has} */
    long id();

    /** {@return false once the handle is dead} */
    boolean isAlive();

    /** {@return the description that was given last while the handle was alive} */
    L light();

    /** Replaces the description. */
    void set(L light);

    /**
     * Replaces the description with a changed one, atomically. If another thread gets in between, {@code change} runs
     * again, so it should have no side effects. It does not run on a dead handle.
     */
    void update(UnaryOperator<L> change);

    /** Starts the light's {@linkplain Light#lifetime(int) lifetime} again. */
    void renew();

    /** Kills the handle at once. The light goes dark over its {@linkplain Light#fadeOut(int) fade-out time}. */
    void remove();

    /** The same as {@link #remove()}. */
    @Override
    default void close() {
        remove();
    }
}

package dev.ferrolux.api.render;

/**
 * One effect of a batch. Any thread may call anything here, also once it is dead.
 *
 * @param <E> its description
 */
public interface EffectHandle<E> {
    /** Replaces its description. */
    void set(E effect);

    /** {@return whether it is still drawn} */
    boolean isAlive();

    /** Ends it. */
    void remove();
}

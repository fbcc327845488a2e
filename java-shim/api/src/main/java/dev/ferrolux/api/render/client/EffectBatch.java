package dev.ferrolux.api.render.client;

import dev.ferrolux.api.render.EffectHandle;
import net.minecraft.world.level.Level;

/**
 * The effects that one {@link EffectBatchRenderer} draws.
 *
 * @param <E> the description of one effect
 */
public interface EffectBatch<E> extends RegistrationHandle {
    /** {@return a new effect, which lasts until it is removed, the batch closes or the player changes level} */
    EffectHandle<E> spawn(Level level, E effect);

    /** {@return a new effect, which also ends after a number of game ticks} */
    EffectHandle<E> spawn(Level level, E effect, int ticks);
}

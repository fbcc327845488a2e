package dev.ferrolux.api.render.client;

import java.util.List;

/**
 * Draws all live effects of one kind in one call. See {@link FerroluxRenderSystem#register}.
 *
 * @param <E> the description of one effect
 */
@FunctionalInterface
public interface EffectBatchRenderer<E> {
    /** Runs for each view whose level has effects, with those in the order of their spawning. */
    void render(RenderContext context, List<E> effects);

    /** Runs once, on the render thread, after the batch or the game has closed. */
    default void close() {}
}

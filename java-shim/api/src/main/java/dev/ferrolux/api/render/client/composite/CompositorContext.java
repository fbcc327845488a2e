package dev.ferrolux.api.render.client.composite;

import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.RenderContext;
import dev.ferrolux.api.render.client.TextureView;

/** What a {@link CompositorPass} gets. */
public interface CompositorContext extends RenderContext {
    /** {@return the picture so far} */
    TextureView inputColor();

    /** {@return where the next picture goes} It starts as a copy of the input, and has no depth. */
    DrawTarget output();
}

package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Views;

/** The game's frame or a {@link ManagedRenderTarget}. Row 0 is the bottom row. */
public interface DrawTarget {
    /** {@return its width in pixels, in the view that is being drawn} */
    int width();

    /** {@return its height in pixels, in the view that is being drawn} */
    int height();

    /** {@return its colour, for a draw into another target to read} */
    default TextureView colorView() {
        return new Views.Attachment(this, false);
    }

    /** {@return its depth, for a draw into another target to read} */
    default TextureView depthView() {
        return new Views.Attachment(this, true);
    }
}

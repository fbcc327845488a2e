package dev.ferrolux.api.internal;

import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.TextureView;
import net.minecraft.resources.Identifier;

/** The kinds of {@link TextureView}. Each only names a texture, which is looked up when a draw reads it. */
public interface Views {
    /** A target's colour or depth. */
    record Attachment(DrawTarget target, boolean isDepth) implements TextureView {}

    /** A PNG file of the resource packs. */
    record Picture(Identifier file) implements TextureView {}

    /** The frame. */
    enum Scene implements TextureView {
        COLOR,
        DEPTH
    }
}

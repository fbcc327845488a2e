package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.Views;
import net.minecraft.resources.Identifier;

/** Something that a shader can sample. It is looked up anew for each draw, so it may be kept. */
public interface TextureView {
    /** {@return a PNG file of the resource packs, such as {@code my_mod:textures/rune.png}} Its top row is at v = 0. */
    static TextureView of(Identifier file) {
        return new Views.Picture(Require.present("file", file));
    }
}

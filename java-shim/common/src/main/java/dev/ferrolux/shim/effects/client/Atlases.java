package dev.ferrolux.shim.effects.client;

import net.minecraft.resources.Identifier;

/** Finds sprites in the atlases of one version of the game. */
public interface Atlases {
    /** As {@code Sprite} in {@code wire.rs}. {@code isMissing} marks the game's picture for a sprite that it lacks. */
    record Sprite(int texture, int serial, int mipLevels, int[] size, float[] bounds, boolean isMissing) {}

    /** Null if there is no such atlas. */
    Sprite find(Identifier atlas, Identifier sprite);
}

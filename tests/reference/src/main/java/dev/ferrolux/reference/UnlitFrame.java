package dev.ferrolux.reference;

import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.render.Picture;
import dev.ferrolux.sandbox.render.Renderer;

/**
 * What the game has drawn before any mod adds light.
 *
 * @param depth reversed, bottom row first
 * @param zeroToOne whether clip depth runs from 0 rather than from -1
 */
public record UnlitFrame(LevelView view, Picture colour, float[] depth, Picture lightmap, boolean zeroToOne) {
    /** Call it when the level is drawn and its depth is still intact. */
    public static UnlitFrame read(LevelView view, FrameTarget target, Renderer renderer, boolean zeroToOne) {
        return new UnlitFrame(view, target.readColour(), target.readDepth(), renderer.lightmap(), zeroToOne);
    }

    public int width() {
        return colour.width();
    }

    public int height() {
        return colour.height();
    }
}

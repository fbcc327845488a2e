package dev.ferrolux.api.render.client;

import com.mojang.blaze3d.pipeline.RenderTarget;
import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;

/**
 * The game's own objects, for drawing with the game's API inside a callback. This is the one part of the toolbox whose
 * types change with the game's version. Each call sends the draws so far, so that the game's come after them. What it
 * returns is valid until the callback returns.
 */
public final class FerroluxInterop {
    private FerroluxInterop() {}

    /** {@return the game's target behind one of ours} A float target has none, and is refused. */
    public static RenderTarget renderTarget(DrawTarget target) {
        return (RenderTarget) ToolboxBackend.get().gameTarget(Require.present("target", target));
    }

    /** {@return the game's target that holds a view} For the scene's colour or depth, it holds the stage's copy of that. */
    public static RenderTarget holderOf(TextureView view) {
        return (RenderTarget) ToolboxBackend.get().gameTarget(Require.present("view", view));
    }
}

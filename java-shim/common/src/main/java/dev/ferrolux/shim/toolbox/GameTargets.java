package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.RenderTargetDescriptor;

/** The render targets of one version of the game. */
public interface GameTargets {
    /** The target of the view that is being drawn, or null if it has no textures. */
    Surface main();

    /** In RGBA8, which is all that older games have. */
    Surface create(RenderTargetDescriptor descriptor, int width, int height);

    void destroy(Surface surface);
}

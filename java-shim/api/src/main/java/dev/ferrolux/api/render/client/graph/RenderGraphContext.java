package dev.ferrolux.api.render.client.graph;

import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderContext;
import dev.ferrolux.api.render.client.TextureView;

/** What a pass of a graph gets. Using a target in a way that the pass has not declared turns the pass off. */
public interface RenderGraphContext extends RenderContext {
    /** {@return a target that the pass reads or writes} */
    ManagedRenderTarget target(GraphTarget target);

    /** {@return the colour that a persistent target had when the graph last ended} */
    TextureView previous(GraphTarget target);
}

package dev.ferrolux.api.render.client.graph;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;

/** The graphs that run. Any thread may call anything here. */
public final class FerroluxRenderGraphs {
    private FerroluxRenderGraphs() {}

    /** {@return the handle of a graph that runs from now on} Its id must not be in use by another graph. */
    public static RenderGraphHandle register(RenderGraph graph) {
        return ToolboxBackend.get().addGraph(Require.present("graph", graph));
    }
}

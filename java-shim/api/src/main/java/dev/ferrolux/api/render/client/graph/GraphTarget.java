package dev.ferrolux.api.render.client.graph;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.render.client.RenderTargetDescriptor;
import net.minecraft.resources.Identifier;

/** A target that belongs to a graph. Its id means the same target in all passes of that graph. */
public record GraphTarget(Identifier id, RenderTargetDescriptor descriptor, boolean persistent) {
    /** Refuses null. */
    public GraphTarget {
        Require.present("id", id);
        Require.present("descriptor", descriptor);
    }

    /** {@return a target that is borrowed from a pool for one run of the graph, and starts transparent black} */
    public static GraphTarget transientTarget(Identifier id, RenderTargetDescriptor descriptor) {
        return new GraphTarget(id, descriptor, false);
    }

    /** {@return a target that keeps its contents until the viewport changes size or the graph is closed} */
    public static GraphTarget persistentTarget(Identifier id, RenderTargetDescriptor descriptor) {
        return new GraphTarget(id, descriptor, true);
    }
}

package dev.ferrolux.api.internal;

import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.EffectBatch;
import dev.ferrolux.api.render.client.EffectBatchRenderer;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.RenderEnvironment;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.ShaderMaterial;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.composite.CompositorPass;
import dev.ferrolux.api.render.client.composite.CompositorPassHandle;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.graph.RenderGraphHandle;
import dev.ferrolux.api.render.client.post.PostPass;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import java.util.List;
import java.util.Optional;
import net.minecraft.resources.Identifier;

/** What the toolbox's types forward to. Arguments are already checked. */
public interface ToolboxBackend {
    /** What kind of callback an id belongs to. */
    enum Kind {
        POST_PASS,
        COMPOSITOR_PASS,
        GRAPH,
        BATCH
    }

    /** Where a callback runs. */
    record Place(Identifier id, RenderStage stage, int priority) {
        /** Refuses null. */
        public Place {
            Require.present("id", id);
            Require.present("stage", stage);
        }
    }

    /** The installed mod's. */
    static ToolboxBackend get() {
        return Backend.INSTANCE.toolbox();
    }

    PostPassHandle addPostPass(Place place, PostPass pass);

    CompositorPassHandle addCompositorPass(Place place, CompositorPass pass);

    RenderGraphHandle addGraph(RenderGraph graph);

    <E> EffectBatch<E> addBatch(Place place, EffectBatchRenderer<E> renderer);

    /** In the order in which they run. */
    List<Identifier> registered(Kind kind);

    /** Throws if the graph cannot run. */
    void check(RenderGraph graph);

    RenderEnvironment environment();

    void prepare(ManagedRenderTarget target, int viewportWidth, int viewportHeight);

    boolean isPrepared(ManagedRenderTarget target);

    /** The width and height in the current view. Outside a callback they are zeros while it has no storage. */
    int[] size(ManagedRenderTarget target);

    void precompile(ShaderMaterial material);

    boolean hasShaders(ShaderMaterial material);

    Optional<String> error(ShaderMaterial material);

    /** Frees what a target, material or mesh holds on the GPU. */
    void release(Object owner);

    /** The game's own object for a {@link DrawTarget} or a {@link TextureView}, with all draws so far sent. */
    Object gameTarget(Object targetOrView);
}

package dev.ferrolux.shim.toolbox;

import com.google.gson.JsonObject;
import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.DrawTarget;
import dev.ferrolux.api.render.client.ManagedRenderTarget;
import dev.ferrolux.api.render.client.TextureView;
import dev.ferrolux.api.render.client.graph.GraphTarget;
import dev.ferrolux.api.render.client.graph.RenderGraph;
import dev.ferrolux.api.render.client.graph.RenderGraphContext;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.effects.Json;
import dev.ferrolux.shim.jni.NativeToolbox;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs a graph's passes in the order that the engine gives, with its targets. */
final class GraphStep extends Step {
    private record Running(RenderGraph.Pass pass, Feature part) {}

    private final RenderGraph graph;
    private final Set<GraphTarget> declared = new LinkedHashSet<>();
    /** The persistent targets and, during a run, the borrowed ones. */
    private final Map<GraphTarget, ManagedRenderTarget> targets = new HashMap<>();

    private final Map<GraphTarget, ManagedRenderTarget> previous = new HashMap<>();
    /** Null before the first run. */
    private List<Running> passes;

    private final class Context extends PassContext implements RenderGraphContext {
        private final RenderGraph.Pass pass;

        Context(Workshop shop, RenderGraph.Pass pass) {
            super(shop, progress);
            this.pass = pass;
        }

        @Override
        public ManagedRenderTarget target(GraphTarget target) {
            requireDeclared(Require.present("target", target), false);
            return targets.get(target);
        }

        @Override
        public TextureView previous(GraphTarget target) {
            if (!pass.readsPrevious().contains(Require.present("target", target))) {
                throw undeclared(target, "readsPrevious");
            }
            return previous.get(target).colorView();
        }

        /** One pass may have left a target where another finds it. */
        @Override
        void check(DrawTarget used, boolean writes) {
            targets.forEach((target, storage) -> {
                if (storage == used) {
                    requireDeclared(target, writes);
                }
            });
        }

        private void requireDeclared(GraphTarget target, boolean writes) {
            if (!pass.writes().contains(target) && (writes || !pass.reads().contains(target))) {
                throw undeclared(target, writes ? "writes" : "reads or writes");
            }
        }

        private IllegalArgumentException undeclared(GraphTarget target, String list) {
            return new IllegalArgumentException("the target " + target.id() + " is not in its " + list);
        }
    }

    GraphStep(ToolboxRegistry registry, RenderGraph graph) {
        super(
                registry,
                ToolboxBackend.Kind.GRAPH,
                new ToolboxBackend.Place(graph.id(), graph.stage(), graph.priority()));
        this.graph = graph;
        for (RenderGraph.Pass pass : graph.passes()) {
            declared.addAll(pass.writes());
            pass.readsPrevious().forEach(target -> previous.put(target, new ManagedRenderTarget(target.descriptor())));
        }
        declared.stream()
                .filter(GraphTarget::persistent)
                .forEach(target -> targets.put(target, new ManagedRenderTarget(target.descriptor())));
    }

    /** Throws if the graph cannot run. */
    static List<RenderGraph.Pass> ordered(RenderGraph graph) {
        List<JsonObject> passes = graph.passes().stream()
                .map(pass -> Json.object(
                        "id", pass.id().toString(),
                        "reads", describe(pass.reads()),
                        "reads_previous", describe(pass.readsPrevious()),
                        "writes", describe(pass.writes()),
                        "after", pass.after().stream().map(Object::toString).toList()))
                .toList();
        try {
            int[] order =
                    Json.GSON.fromJson(NativeToolbox.order(Json.bytes(Json.GSON.toJsonTree(passes))), int[].class);
            return IntStream.of(order).mapToObj(graph.passes()::get).toList();
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("the graph " + graph.id() + " cannot run: " + e.getMessage(), e);
        }
    }

    private static List<JsonObject> describe(List<GraphTarget> targets) {
        return targets.stream()
                .map(it -> Json.object(
                        "id",
                        it.id().toString(),
                        "persistent",
                        it.persistent(),
                        "storage",
                        it.descriptor().toString()))
                .toList();
    }

    @Override
    void run(Workshop shop) {
        if (passes == null) {
            passes = ordered(graph).stream()
                    .map(pass ->
                            new Running(pass, new Feature("the pass " + pass.id() + " of the graph " + graph.id())))
                    .toList();
        }
        List<GraphTarget> borrowed =
                declared.stream().filter(it -> !it.persistent()).toList();
        try {
            borrowed.forEach(target -> targets.put(target, shop.pool.borrow(target.descriptor())));
            previous.forEach((target, copy) -> shop.targets.copy(targets.get(target), copy));
            for (Running next : passes) {
                if (isAlive()) {
                    shop.record(next.part, new Context(shop, next.pass), next.pass.body());
                }
            }
        } finally {
            shop.send(part);
            borrowed.forEach(target -> shop.pool.giveBack(targets.remove(target)));
        }
    }

    @Override
    void release() {
        targets.values().forEach(ManagedRenderTarget::close);
        previous.values().forEach(ManagedRenderTarget::close);
    }
}

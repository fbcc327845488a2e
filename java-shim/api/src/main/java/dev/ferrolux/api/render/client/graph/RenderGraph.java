package dev.ferrolux.api.render.client.graph;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.RenderStage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.resources.Identifier;

/** Passes that run as declared, except that a target's writer runs before its readers. */
public final class RenderGraph {
    private static final int MAX_PASSES = 1024;

    /** All that a {@link PassBuilder} was told. */
    public record Pass(
            Identifier id,
            List<GraphTarget> reads,
            List<GraphTarget> readsPrevious,
            List<GraphTarget> writes,
            List<Identifier> after,
            Consumer<RenderGraphContext> body) {}

    /** Declares one pass. */
    public static final class PassBuilder {
        private final List<GraphTarget> reads = new ArrayList<>();
        private final List<GraphTarget> readsPrevious = new ArrayList<>();
        private final List<GraphTarget> writes = new ArrayList<>();
        private final List<Identifier> after = new ArrayList<>();
        private Consumer<RenderGraphContext> body;

        private PassBuilder() {}

        /** The pass samples these, after their writers have run. */
        public PassBuilder reads(GraphTarget... targets) {
            return add(reads, targets);
        }

        /** The pass samples what these persistent targets held when the graph last ended. */
        public PassBuilder readsPrevious(GraphTarget... targets) {
            return add(readsPrevious, targets);
        }

        /** The pass, and no other, draws into these. */
        public PassBuilder writes(GraphTarget... targets) {
            return add(writes, targets);
        }

        /** The pass runs after another, though they may share no target. */
        public PassBuilder after(Identifier pass) {
            after.add(Require.present("pass", pass));
            return this;
        }

        /** What the pass does. If it throws, it is turned off and the other passes go on. */
        public PassBuilder execute(Consumer<RenderGraphContext> callback) {
            body = callback;
            return this;
        }

        private PassBuilder add(List<GraphTarget> list, GraphTarget[] targets) {
            for (GraphTarget target : Require.present("targets", targets)) {
                list.add(Require.present("each of targets", target));
            }
            return this;
        }
    }

    /** Any thread may build a graph. */
    public static final class Builder {
        private final Identifier id;
        private final RenderStage stage;
        private final List<Pass> passes = new ArrayList<>();
        private int priority;

        private Builder(Identifier id, RenderStage stage) {
            this.id = id;
            this.stage = stage;
        }

        /** Lower priorities run first. The default is 0. */
        public Builder priority(int value) {
            priority = value;
            return this;
        }

        /** Adds a pass. */
        public Builder pass(Identifier passId, Consumer<PassBuilder> declaration) {
            PassBuilder pass = new PassBuilder();
            Require.present("declaration", declaration).accept(pass);
            passes.add(new Pass(
                    Require.present("passId", passId),
                    List.copyOf(pass.reads),
                    List.copyOf(pass.readsPrevious),
                    List.copyOf(pass.writes),
                    List.copyOf(pass.after),
                    Require.present("what the pass " + passId + " executes", pass.body)));
            return this;
        }

        /**
         * {@return the graph} If Ferrolux has not started yet, it is checked at its first run instead, and a fault is
         * logged.
         *
         * @throws IllegalArgumentException for two passes with one id, a missing dependency, a target with several
         *     writers or none, or a cycle; it names the passes and targets
         */
        public RenderGraph build() {
            Require.within("the number of passes", passes.size(), 1, MAX_PASSES);
            RenderGraph graph = new RenderGraph(this);
            ToolboxBackend.get().check(graph);
            return graph;
        }
    }

    private final Identifier id;
    private final RenderStage stage;
    private final int priority;
    private final List<Pass> passes;

    private RenderGraph(Builder builder) {
        id = builder.id;
        stage = builder.stage;
        priority = builder.priority;
        passes = List.copyOf(builder.passes);
    }

    /** {@return a builder} */
    public static Builder builder(Identifier id, RenderStage stage) {
        return new Builder(Require.present("id", id), Require.present("stage", stage));
    }

    /** {@return its id} */
    public Identifier id() {
        return id;
    }

    /** {@return when it runs} */
    public RenderStage stage() {
        return stage;
    }

    /** {@return its place in the stage} */
    public int priority() {
        return priority;
    }

    /** {@return its passes, as they were declared} */
    public List<Pass> passes() {
        return passes;
    }
}

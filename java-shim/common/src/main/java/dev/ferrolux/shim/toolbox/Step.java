package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.api.render.client.composite.CompositorPassHandle;
import dev.ferrolux.api.render.client.graph.RenderGraphHandle;
import dev.ferrolux.api.render.client.post.PostPassHandle;
import dev.ferrolux.shim.Feature;
import java.util.Comparator;
import java.util.Locale;
import net.minecraft.world.level.Level;

/** Something that is registered to run in a stage. */
abstract class Step implements PostPassHandle, CompositorPassHandle, RenderGraphHandle {
    static final Comparator<Step> ORDER = Comparator.<Step, RenderStage>comparing(step -> step.place.stage())
            .thenComparingInt(step -> step.place.priority());

    final ToolboxBackend.Kind kind;
    final ToolboxBackend.Place place;
    final Feature part;
    final Progress progress = new Progress();

    private final ToolboxRegistry registry;
    private volatile boolean closed;

    Step(ToolboxRegistry registry, ToolboxBackend.Kind kind, ToolboxBackend.Place place) {
        this.registry = registry;
        this.kind = kind;
        this.place = place;
        part = new Feature("the " + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + place.id());
    }

    @Override
    public boolean isAlive() {
        return !closed && part.isOn();
    }

    @Override
    public void close() {
        closed = true;
        registry.remove(this);
    }

    boolean hasWork() {
        return isAlive();
    }

    /** Until it has run once, nobody knows. */
    boolean mayReadDepth() {
        return progress.readsDepth || progress.runs(0) == 0;
    }

    abstract void run(Workshop shop);

    void tick() {}

    /** The player has joined a level, or left for the menus with null. */
    void levelChanged(Level level) {}

    /** Runs once, on the render thread, after it has been closed. */
    void release() {}
}

package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.RenderStage;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.frame.Overlay;
import dev.ferrolux.shim.frame.View;
import java.util.stream.Stream;
import net.minecraft.world.level.Level;

/** Runs other mods' callbacks at each stage. A fault of its own turns off the toolbox alone. For the render thread. */
public final class StageRunner implements Overlay {
    final String backend;

    private final ToolboxRegistry registry;
    private final Workshop shop;

    /** The player's view in this frame, or null if it has not been drawn or nothing was registered. */
    private Shot playersShot;
    /** Counted here, because a level's own time jumps. */
    private long ticks;

    private boolean hasLevel;

    public StageRunner(long engine, ToolboxRegistry registry, GameTargets game, String backend) {
        this.registry = registry;
        this.backend = backend;
        shop = new Workshop(engine, game);
    }

    /** The engine has its graphics context. */
    public void open() {
        registry.runner = this;
    }

    public void close() {
        Stream.of(registry.steps).forEach(Step::close);
        Feature.TOOLBOX.run(this::release);
        registry.runner = null;
        shop.targets.close();
    }

    public void tick() {
        ticks++;
        for (Step step : registry.steps) {
            step.tick();
        }
    }

    /** The player has joined a level, or left for the menus with null. */
    public void levelChanged(Level level) {
        hasLevel = level != null;
        ticks = hasLevel ? ticks : 0;
        playersShot = null;
        Stream.of(registry.steps).forEach(step -> step.levelChanged(level));
    }

    public void frameStarted() {
        playersShot = null;
        try {
            if (Feature.TOOLBOX.isOn()) {
                release();
                shop.frameStarted(!hasLevel);
                compile();
            }
        } catch (RuntimeException | LinkageError e) {
            Feature.TOOLBOX.turnOff(e);
        }
    }

    @Override
    public boolean hasWork() {
        for (Step step : registry.steps) {
            if (step.hasWork()) {
                // A view that a callback itself draws gets no callbacks.
                return Feature.TOOLBOX.isOn() && shop.shot == null;
            }
        }
        return false;
    }

    @Override
    public void draw(View view) {
        Feature.TOOLBOX.run(() -> {
            Shot shot = new Shot(view, ticks);
            playersShot = shot.ordinal == 0 ? shot : playersShot;
            run(RenderStage.END_MAIN, shot);
        });
    }

    /** For the stages that follow the world, which only the player's view has. */
    public void runLater(RenderStage stage) {
        if (playersShot != null) {
            Feature.TOOLBOX.run(() -> run(stage, playersShot));
        }
    }

    boolean hasLevel() {
        return hasLevel;
    }

    /** The workshop, with what has been closed already gone. */
    Workshop shopForCaller() {
        if (!shop.isRenderThread()) {
            throw new IllegalStateException("this is for the render thread");
        }
        registry.released.removeIf(owner -> {
            shop.release(owner);
            return !(owner instanceof Step);
        });
        return shop;
    }

    private void run(RenderStage stage, Shot shot) {
        Step[] steps = registry.steps;
        boolean keepsDepth = stage == RenderStage.END_MAIN
                && shot.ordinal == 0
                && Stream.of(steps).anyMatch(it -> it.place.stage() != stage && it.hasWork() && it.mayReadDepth());
        if (!shop.targets.beginStage(shot.ordinal)) {
            return;
        }
        shop.shot = shot;
        shop.scene.beginStage(stage);
        shop.recorder.setReversedDepth(shot.reversedDepth);
        try {
            for (Step step : steps) {
                if (step.place.stage() == stage && step.hasWork()) {
                    run(step, shot);
                }
            }
            shop.compositor.finish();
            if (keepsDepth) {
                shop.scene.keepDepth();
            }
            shop.recorder.flush();
        } finally {
            shop.scene.endStage();
            shop.targets.endStage();
            shop.shot = null;
        }
    }

    private void run(Step step, Shot shot) {
        if (step.kind != ToolboxBackend.Kind.COMPOSITOR_PASS) {
            shop.compositor.finish();
        }
        step.part.run(() -> step.run(shop));
        step.progress.ran(shot);
    }

    private void release() {
        for (Object next = registry.released.poll(); next != null; next = registry.released.poll()) {
            if (next instanceof Step step) {
                shop.call(new Feature("the closing of " + step.place.id()), null, none -> step.release());
            } else {
                shop.release(next);
            }
        }
    }

    /** The resource packs are sure to be there once a level is. */
    private void compile() {
        if (hasLevel && registry.resourcesChanged.getAndSet(false)) {
            shop.assets.reload();
        }
        if (hasLevel && !registry.toCompile.isEmpty()) {
            registry.toCompile.removeIf(material -> shop.assets.material(material) != null);
        }
    }
}

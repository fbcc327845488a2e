package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.EffectHandle;
import dev.ferrolux.api.render.client.EffectBatch;
import dev.ferrolux.api.render.client.EffectBatchRenderer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import net.minecraft.world.level.Level;

/** Keeps the effects of one renderer, and hands it those of each view's level. */
final class BatchStep<E> extends Step implements EffectBatch<E> {
    private final EffectBatchRenderer<E> renderer;
    private final Set<Effect> effects = Collections.synchronizedSet(new LinkedHashSet<>());

    private final class Effect implements EffectHandle<E> {
        private final Level level;
        private volatile E description;
        private long ticksLeft;

        Effect(Level level, E description, long ticks) {
            ticksLeft = ticks;
            this.level = level;
            this.description = description;
        }

        @Override
        public void set(E effect) {
            description = Require.present("effect", effect);
        }

        @Override
        public boolean isAlive() {
            return BatchStep.this.isAlive() && effects.contains(this);
        }

        @Override
        public void remove() {
            effects.remove(this);
        }
    }

    BatchStep(ToolboxRegistry registry, ToolboxBackend.Place place, EffectBatchRenderer<E> renderer) {
        super(registry, ToolboxBackend.Kind.BATCH, place);
        this.renderer = renderer;
    }

    @Override
    public EffectHandle<E> spawn(Level level, E description) {
        return add(level, description, Long.MAX_VALUE);
    }

    @Override
    public EffectHandle<E> spawn(Level level, E description, int ticks) {
        return add(level, description, Require.within("ticks", ticks, 1, Integer.MAX_VALUE));
    }

    private Effect add(Level level, E description, long ticks) {
        Effect effect = new Effect(Require.present("level", level), Require.present("effect", description), ticks);
        if (isAlive() && ToolboxRegistry.mayDraw()) {
            effects.add(effect);
        }
        return effect;
    }

    @Override
    boolean hasWork() {
        return isAlive() && !effects.isEmpty();
    }

    @Override
    void run(Workshop shop) {
        List<E> shown = new ArrayList<>();
        effects.forEach(effect -> {
            if (effect.level == shop.shot.level) {
                shown.add(effect.description);
            }
        });
        if (!shown.isEmpty()) {
            shop.call(part, new PassContext(shop, progress), context -> renderer.render(context, shown));
        }
    }

    @Override
    void tick() {
        effects.removeIf(effect -> --effect.ticksLeft == 0);
    }

    @Override
    void levelChanged(Level level) {
        effects.removeIf(effect -> effect.level != level);
    }

    @Override
    void release() {
        effects.clear();
        renderer.close();
    }
}

package dev.ferrolux.shim.lights;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.render.light.AreaLight;
import dev.ferrolux.api.render.light.BeamLight;
import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.PointLight;
import dev.ferrolux.api.render.light.SpotLight;
import dev.ferrolux.api.render.light.client.AreaLightHandle;
import dev.ferrolux.api.render.light.client.BeamLightHandle;
import dev.ferrolux.api.render.light.client.LightHandle;
import dev.ferrolux.api.render.light.client.PointLightHandle;
import dev.ferrolux.api.render.light.client.SpotLightHandle;
import dev.ferrolux.shim.level.LevelSlot;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.UnaryOperator;

/** A light's latest description, and what the renderer has yet to learn about it. Lock-free. */
abstract sealed class Handle<L extends Light<L>> implements LightHandle<L> {
    static final int REMOVED = 1;
    static final int RENEWED = 2;
    static final int NOT_SENT = -1;
    private static final int QUEUED = 4;

    private static final VarHandle LIGHT = field("light", Light.class);
    private static final VarHandle STATE = field("state", int.class);

    private final LightRegistry registry;
    private final long id;
    private volatile L light;
    private volatile int state;

    final LevelSlot level;

    /** Owned by whoever put the handle into the queue, and then by the render thread. */
    Handle<?> next;

    /** Null unless attached. Set before the handle is published; cleared by the render thread when it is dead. */
    Anchor anchor;

    Anchor endAnchor;

    /** What had happened to the handle when it was last dequeued. For the render thread. */
    int dequeuedFlags;
    /** The lifetime that the engine holds, or {@link #NOT_SENT}. For the render thread. */
    int sentLifetime = NOT_SENT;

    private Handle(LightRegistry registry, LevelSlot level, L light) {
        this.registry = registry;
        this.id = registry.nextId();
        this.level = level;
        this.light = Require.present("light", light);
        level.liveHandles().incrementAndGet();
    }

    @Override
    public final long id() {
        return id;
    }

    @Override
    public final boolean isAlive() {
        return (state & REMOVED) == 0 && !level.hasEnded() && registry.isOn();
    }

    @Override
    public final L light() {
        return light;
    }

    @Override
    public final void set(L changed) {
        Require.present("light", changed);
        if (isAlive()) {
            light = changed;
            publish();
        }
    }

    @Override
    public final void update(UnaryOperator<L> change) {
        Require.present("change", change);
        while (isAlive()) {
            L old = light;
            if (LIGHT.compareAndSet(this, old, Require.present("the result of change", change.apply(old)))) {
                publish();
                return;
            }
        }
    }

    @Override
    public final void renew() {
        if (isAlive()) {
            mark(RENEWED);
        }
    }

    @Override
    public final void remove() {
        if (isAlive() && (mark(REMOVED) & REMOVED) == 0) {
            level.liveHandles().decrementAndGet();
        }
    }

    /** Kills the handle of a light that the engine has dropped or never had. */
    final void die() {
        if (((int) STATE.getAndBitwiseOr(this, REMOVED) & REMOVED) == 0) {
            level.liveHandles().decrementAndGet();
        }
        anchor = null;
        endAnchor = null;
        sentLifetime = NOT_SENT;
    }

    /** Makes sure that the next frame sees the description. */
    final void publish() {
        if ((state & QUEUED) == 0) {
            mark(0);
        }
    }

    /**
     * Lets the handle be queued again, and returns the one that was queued before it. Read the description after this:
     * then a change that races with the frame is either seen now or queued for the next.
     */
    final Handle<?> dequeue() {
        Handle<?> older = next;
        next = null;
        dequeuedFlags = (int) STATE.getAndBitwiseAnd(this, REMOVED);
        return older;
    }

    private int mark(int flags) {
        int old = (int) STATE.getAndBitwiseOr(this, flags | QUEUED);
        if ((old & QUEUED) == 0) {
            registry.changes.push(this);
        }
        return old;
    }

    private static VarHandle field(String name, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(Handle.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static final class Point extends Handle<PointLight> implements PointLightHandle {
        Point(LightRegistry registry, LevelSlot level, PointLight light) {
            super(registry, level, light);
        }
    }

    static final class Spot extends Handle<SpotLight> implements SpotLightHandle {
        Spot(LightRegistry registry, LevelSlot level, SpotLight light) {
            super(registry, level, light);
        }
    }

    static final class Beam extends Handle<BeamLight> implements BeamLightHandle {
        Beam(LightRegistry registry, LevelSlot level, BeamLight light) {
            super(registry, level, light);
        }
    }

    static final class Area extends Handle<AreaLight> implements AreaLightHandle {
        Area(LightRegistry registry, LevelSlot level, AreaLight light) {
            super(registry, level, light);
        }
    }
}

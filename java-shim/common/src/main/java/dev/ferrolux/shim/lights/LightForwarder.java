package dev.ferrolux.shim.lights;

import dev.ferrolux.api.render.light.Light;
import dev.ferrolux.api.render.light.LightShadow;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import dev.ferrolux.shim.level.LevelSlot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the engine's lights and levels in step with the handles. For the render thread. */
final class LightForwarder {
    private final Channel channel;
    private final ChangeQueue changes;
    private final Carriers carriers;
    private final Map<Long, Handle<?>> sent = new HashMap<>();
    private final List<Handle<?>> changed = new ArrayList<>();
    private final List<LevelSlot> knownLevels = new ArrayList<>();
    private double now;
    private boolean sentWorldShadows;

    LightForwarder(Channel channel, ChangeQueue changes, Carriers carriers) {
        this.channel = channel;
        this.changes = changes;
        this.carriers = carriers;
        channel.listen(Wire.Expired.TAG, (replies, record) -> expire(replies.getLong(record + Wire.Expired.ID_AT)));
    }

    void setClock(double ticks) {
        now = ticks;
        channel.begin(Wire.Clock.TAG, Wire.Clock.BYTES).putDouble(Wire.Clock.TICKS_AT, ticks);
    }

    /** Notes that the engine holds something of this level. */
    void use(LevelSlot level) {
        if (!knownLevels.contains(level)) {
            knownLevels.add(level);
        }
    }

    /** Whether a light has had world shadows since the engine was last idle. One that is fading still needs casters. */
    boolean needsCasters() {
        return sentWorldShadows;
    }

    void engineIsIdle() {
        sentWorldShadows = false;
        carriers.clear();
    }

    /** Returns whether it wrote anything. */
    boolean dropEndedLevels() {
        boolean dropped = false;
        for (int i = knownLevels.size() - 1; i >= 0; i--) {
            if (knownLevels.get(i).hasEnded()) {
                drop(knownLevels.remove(i));
                dropped = true;
            }
        }
        carriers.sweep(now);
        return dropped;
    }

    /** Dequeues all before it writes any: an atomic step between two lights would make their cache misses wait in turn. */
    void sendChanges() {
        changes.takeAll(changed);
        while (!changed.isEmpty()) {
            Handle<?> handle = changed.removeLast();
            if (handle.level.hasEnded()) {
                handle.die();
            } else if ((handle.dequeuedFlags & Handle.REMOVED) != 0) {
                remove(handle);
            } else {
                send(handle, (handle.dequeuedFlags & Handle.RENEWED) != 0);
            }
        }
    }

    private void send(Handle<?> handle, boolean renewed) {
        Light<?> light = handle.light();
        if (handle.sentLifetime == Handle.NOT_SENT) {
            use(handle.level);
            sent.put(handle.id(), handle);
            carriers.bind(handle, handle.anchor);
            carriers.bind(handle, handle.endAnchor);
        }
        LightWriter.write(channel, carriers, handle, light, renewed || handle.sentLifetime != light.lifetime());
        handle.sentLifetime = light.lifetime();
        sentWorldShadows |= light.shadows().mode() == LightShadow.Mode.WORLD_SPACE;
    }

    private void remove(Handle<?> handle) {
        if (handle.sentLifetime != Handle.NOT_SENT) {
            // A fade-out that was set just before the removal counts.
            send(handle, false);
            channel.begin(Wire.RemoveLight.TAG, Wire.RemoveLight.BYTES).putLong(Wire.RemoveLight.ID_AT, handle.id());
            forget(handle, now + handle.light().fadeOut());
        }
        handle.die();
    }

    private void expire(long id) {
        Handle<?> handle = sent.get(id);
        if (handle != null) {
            forget(handle, now);
            handle.die();
        }
    }

    private void forget(Handle<?> handle, double darkAt) {
        sent.remove(handle.id());
        carriers.release(handle, handle.anchor, darkAt);
        carriers.release(handle, handle.endAnchor, darkAt);
    }

    private void drop(LevelSlot level) {
        channel.begin(Wire.DropLevel.TAG, Wire.DropLevel.BYTES).putInt(Wire.DropLevel.LEVEL_AT, level.id());
        sent.values().stream().filter(handle -> handle.level == level).forEach(Handle::die);
        sent.values().removeIf(handle -> handle.level == level);
    }
}

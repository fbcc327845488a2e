package dev.ferrolux.shim.lights;

import dev.ferrolux.shim.level.LevelSlot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minecraft.world.entity.Entity;

/** The entities that lights follow. For the render thread. */
final class Carriers {
    static final class Carrier {
        final Entity entity;
        final LevelSlot level;
        private final Set<Handle<?>> handles = new HashSet<>();

        /** A removed light goes on following its entity while it fades. */
        private double followedUntil = Double.NEGATIVE_INFINITY;

        private Carrier(Entity entity, LevelSlot level) {
            this.entity = entity;
            this.level = level;
        }
    }

    /** By identity: entities of different levels are equal if their ids are. */
    private final Map<Entity, Carrier> byEntity = new IdentityHashMap<>();

    private final List<Carrier> all = new ArrayList<>();

    List<Carrier> all() {
        return all;
    }

    boolean contains(Entity entity) {
        return byEntity.containsKey(entity);
    }

    void bind(Handle<?> handle, Anchor anchor) {
        if (anchor == null) {
            return;
        }
        Carrier carrier = byEntity.get(anchor.entity());
        if (carrier == null) {
            carrier = new Carrier(anchor.entity(), handle.level);
            byEntity.put(carrier.entity, carrier);
            all.add(carrier);
        }
        carrier.handles.add(handle);
    }

    void release(Handle<?> handle, Anchor anchor, double darkAt) {
        Carrier carrier = anchor == null ? null : byEntity.get(anchor.entity());
        if (carrier != null) {
            carrier.handles.remove(handle);
            carrier.followedUntil = Math.max(carrier.followedUntil, darkAt);
        }
    }

    /** Removes the lights of entities that are gone, and lets go of the entities that nothing follows any more. */
    void sweep(double now) {
        for (int i = all.size() - 1; i >= 0; i--) {
            Carrier carrier = all.get(i);
            boolean unused = carrier.handles.isEmpty() && now >= carrier.followedUntil;
            if (unused || carrier.level.hasEnded() || carrier.entity.isRemoved()) {
                carrier.handles.forEach(Handle::remove);
                byEntity.remove(carrier.entity);
                all.set(i, all.getLast());
                all.removeLast();
            }
        }
    }

    void clear() {
        byEntity.clear();
        all.clear();
    }
}

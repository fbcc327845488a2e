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
        /** Ours, because the game may give a removed entity's id to another while its light is still fading. */
        final int id;

        final Entity entity;
        final LevelSlot level;
        private final Set<Handle<?>> handles = new HashSet<>();

        /** A removed light goes on following its entity while it fades. */
        private double followedUntil = Double.NEGATIVE_INFINITY;

        private Carrier(int id, Entity entity, LevelSlot level) {
            this.id = id;
            this.entity = entity;
            this.level = level;
        }
    }

    /** By identity: entities of different levels are equal if their ids are. */
    private final Map<Entity, Carrier> byEntity = new IdentityHashMap<>();

    private final List<Carrier> all = new ArrayList<>();

    /** Far from the ids of the game, and from the small negative ones that mods give their own entities. */
    private int nextId = Integer.MIN_VALUE;

    List<Carrier> all() {
        return all;
    }

    boolean contains(Entity entity) {
        return byEntity.containsKey(entity);
    }

    int idOf(Anchor anchor) {
        return byEntity.get(anchor.entity()).id;
    }

    void bind(Handle<?> handle, Anchor anchor) {
        if (anchor == null) {
            return;
        }
        Carrier carrier = byEntity.get(anchor.entity());
        if (carrier == null) {
            carrier = new Carrier(nextId++, anchor.entity(), handle.level);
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
            if (carrier.entity.isRemoved()) {
                carrier.handles.forEach(Handle::remove);
            }
            if (carrier.level.hasEnded() || carrier.handles.isEmpty() && now >= carrier.followedUntil) {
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

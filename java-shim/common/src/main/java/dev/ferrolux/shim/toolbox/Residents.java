package dev.ferrolux.shim.toolbox;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** What the render thread keeps for other mods' objects, until they are closed or nothing refers to them. */
final class Residents<K, V> {
    private final Map<K, Reference<K>> references = new WeakHashMap<>();
    private final Map<Reference<?>, V> values = new HashMap<>();
    private final ReferenceQueue<K> abandoned = new ReferenceQueue<>();
    private final Consumer<V> free;

    Residents(Consumer<V> free) {
        this.free = free;
    }

    /** Null if there is none. */
    V find(K owner) {
        return values.get(references.get(owner));
    }

    V get(K owner, Function<K, V> create) {
        V value = find(owner);
        if (value == null) {
            value = create.apply(owner);
            Reference<K> reference = new WeakReference<>(owner, abandoned);
            references.put(owner, reference);
            values.put(reference, value);
        }
        return value;
    }

    Collection<V> all() {
        return values.values();
    }

    void release(Object owner) {
        drop(references.remove(owner));
    }

    void releaseAbandoned() {
        for (Reference<?> reference = abandoned.poll(); reference != null; reference = abandoned.poll()) {
            drop(reference);
        }
    }

    private void drop(Reference<?> reference) {
        V value = values.remove(reference);
        if (value != null) {
            free.accept(value);
        }
    }
}

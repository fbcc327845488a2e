package net.minecraft.core;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

public class IdMapper<T> {
    private final Map<T, Integer> ids = new IdentityHashMap<>();
    private final List<T> values = new ArrayList<>();

    public void add(T value) {
        ids.put(value, values.size());
        values.add(value);
    }

    public void clear() {
        ids.clear();
        values.clear();
    }

    /** Returns -1 for a value that was never added. */
    public int getId(T value) {
        Integer id = ids.get(value);
        return id == null ? -1 : id;
    }

    /** Returns null for an id that is not in use. */
    public final T byId(int id) {
        return id >= 0 && id < values.size() ? values.get(id) : null;
    }

    public int size() {
        return values.size();
    }
}

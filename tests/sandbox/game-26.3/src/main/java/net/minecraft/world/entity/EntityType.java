package net.minecraft.world.entity;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.core.Holder;
import net.minecraft.resources.Identifier;

public class EntityType<T extends Entity> {
    private static final Map<String, EntityType<?>> BY_ID = new ConcurrentHashMap<>();

    private final String id;

    private EntityType(String id) {
        this.id = id;
    }

    static EntityType<?> of(String id) {
        return BY_ID.computeIfAbsent(id, EntityType::new);
    }

    public Holder.Reference<EntityType<?>> builtInRegistryHolder() {
        return new Holder.Reference<>("entity_type", id);
    }

    public static Identifier getKey(EntityType<?> type) {
        return Identifier.parse(type.id);
    }
}

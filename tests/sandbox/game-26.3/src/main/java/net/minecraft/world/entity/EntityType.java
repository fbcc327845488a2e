package net.minecraft.world.entity;

import net.minecraft.resources.Identifier;

public class EntityType<T extends Entity> {
    private final String id;

    EntityType(String id) {
        this.id = id;
    }

    public static Identifier getKey(EntityType<?> type) {
        return Identifier.parse(type.id);
    }
}

package net.minecraft.world.item;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

public final class ItemStack {
    private static final Map<String, ItemStack> BY_ID = new ConcurrentHashMap<>();

    private final Item item;

    private ItemStack(String id) {
        item = new Item(id);
    }

    /** Any id is an item here. Null gives the empty stack, whose item is air. */
    public static ItemStack of(String id) {
        return BY_ID.computeIfAbsent(Objects.requireNonNullElse(id, "minecraft:air"), ItemStack::new);
    }

    public Item getItem() {
        return item;
    }
}

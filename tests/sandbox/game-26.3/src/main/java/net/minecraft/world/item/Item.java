package net.minecraft.world.item;

import net.minecraft.core.Holder;

public class Item {
    private final Holder.Reference<Item> holder;

    Item(String id) {
        holder = new Holder.Reference<>("item", id);
    }

    public Holder.Reference<Item> builtInRegistryHolder() {
        return holder;
    }
}

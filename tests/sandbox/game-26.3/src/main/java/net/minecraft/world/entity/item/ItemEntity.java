package net.minecraft.world.entity.item;

import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

public class ItemEntity extends Entity {
    public ItemEntity(Level level, WorldEntity body) {
        super(level, body);
    }

    public ItemStack getItem() {
        return ItemStack.of(body().holding());
    }
}

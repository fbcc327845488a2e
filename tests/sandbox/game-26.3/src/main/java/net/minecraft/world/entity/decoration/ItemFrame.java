package net.minecraft.world.entity.decoration;

import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

public class ItemFrame extends Entity {
    public ItemFrame(Level level, WorldEntity body) {
        super(level, body);
    }

    public ItemStack getItem() {
        return ItemStack.of(body().holding());
    }
}

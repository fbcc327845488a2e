package net.minecraft.world.entity;

import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

public abstract class LivingEntity extends Entity {
    private float health = 20;
    private ItemStack offhand = ItemStack.of(null);

    protected LivingEntity(Level level, WorldEntity body) {
        super(level, body);
        blocksBuilding = true;
    }

    public ItemStack getMainHandItem() {
        return ItemStack.of(body().holding());
    }

    public ItemStack getOffhandItem() {
        return offhand;
    }

    public void setOffhandItem(ItemStack stack) {
        offhand = stack;
    }

    public float getHealth() {
        return health;
    }

    public void setHealth(float value) {
        health = value;
    }

    public final float getMaxHealth() {
        return 20;
    }
}

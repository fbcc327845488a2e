package net.minecraft.world.entity;

import net.minecraft.world.level.Level;

public abstract class LivingEntity extends Entity {

    protected LivingEntity() {}
}

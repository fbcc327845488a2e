package net.minecraft.world.entity;

import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.world.level.Level;

public abstract class LivingEntity extends Entity {
    protected LivingEntity(Level level, WorldEntity body) {
        super(level, body);
        blocksBuilding = true;
    }
}

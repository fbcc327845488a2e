package net.minecraft.world.entity;

import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

public abstract class Entity {
    public abstract int getId();

    public abstract Level level();

    public abstract boolean isRemoved();

    public abstract Vec3 getPosition(float partialTick);

    public abstract Vec3 getEyePosition(float partialTick);

    public abstract Vec3 getViewVector(float partialTick);

    public abstract float getBbWidth();

    public abstract float getBbHeight();

    public abstract boolean isInvisible();

    public abstract boolean isSpectator();
}

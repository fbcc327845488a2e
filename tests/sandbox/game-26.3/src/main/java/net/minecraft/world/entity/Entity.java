package net.minecraft.world.entity;

import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3d;

public abstract class Entity {
    public boolean blocksBuilding;

    public int getId() {
        throw new UnsupportedOperationException();
    }

    public Level level() {
        throw new UnsupportedOperationException();
    }

    public final boolean isRemoved() {
        throw new UnsupportedOperationException();
    }

    public final Vec3 getPosition(float partialTick) {
        throw new UnsupportedOperationException();
    }

    public final Vec3 getEyePosition(float partialTick) {
        throw new UnsupportedOperationException();
    }

    public final Vec3 getViewVector(float partialTick) {
        throw new UnsupportedOperationException();
    }

    public final float getBbWidth() {
        throw new UnsupportedOperationException();
    }

    public final float getBbHeight() {
        throw new UnsupportedOperationException();
    }

    public boolean isInvisible() {
        throw new UnsupportedOperationException();
    }

    public boolean isSpectator() {
        throw new UnsupportedOperationException();
    }

    protected Entity() {}
}

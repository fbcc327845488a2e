package net.minecraft.world.level;

public abstract class Level {
    public abstract boolean isClientSide();
}

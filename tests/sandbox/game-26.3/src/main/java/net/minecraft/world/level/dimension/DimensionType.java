package net.minecraft.world.level.dimension;


public record DimensionType(boolean hasSkyLight, int minY, int height, Skybox skybox) {
    public enum Skybox { NONE, OVERWORLD, END }
}

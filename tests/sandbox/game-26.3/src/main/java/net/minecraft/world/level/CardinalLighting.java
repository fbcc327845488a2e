package net.minecraft.world.level;

public record CardinalLighting(float down, float up, float north, float south, float west, float east) {
    public static final CardinalLighting DEFAULT = withFloorAndCeiling(1, 0.5f);
    public static final CardinalLighting NETHER = withFloorAndCeiling(0.9f, 0.9f);

    private static CardinalLighting withFloorAndCeiling(float floor, float ceiling) {
        return new CardinalLighting(ceiling, floor, 0.8f, 0.8f, 0.6f, 0.6f);
    }
}

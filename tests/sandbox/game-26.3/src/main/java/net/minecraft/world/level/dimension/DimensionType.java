package net.minecraft.world.level.dimension;

import dev.ferrolux.sandbox.world.Dimension;

public record DimensionType(boolean hasSkyLight, int minY, int height, Skybox skybox) {
    public enum Skybox {
        NONE,
        OVERWORLD,
        END
    }

    public static DimensionType of(Dimension dimension) {
        Skybox skybox = switch (dimension) {
            case OVERWORLD -> Skybox.OVERWORLD;
            case NETHER -> Skybox.NONE;
            case END -> Skybox.END;
        };
        return new DimensionType(dimension.hasSkyLight(), dimension.minY(), dimension.height(), skybox);
    }
}

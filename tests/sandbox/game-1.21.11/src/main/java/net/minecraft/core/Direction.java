package net.minecraft.core;

import net.minecraft.world.level.CardinalLighting;

public enum Direction {
    DOWN,
    UP,
    NORTH,
    SOUTH,
    WEST,
    EAST;

    /** Not in the game. */
    public float shadeIn(CardinalLighting lighting) {
        return switch (this) {
            case DOWN -> lighting.down();
            case UP -> lighting.up();
            case NORTH -> lighting.north();
            case SOUTH -> lighting.south();
            case WEST -> lighting.west();
            case EAST -> lighting.east();
        };
    }
}

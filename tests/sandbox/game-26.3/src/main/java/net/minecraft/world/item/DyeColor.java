package net.minecraft.world.item;

import dev.ferrolux.sandbox.world.block.Dye;

public enum DyeColor {
    WHITE,
    ORANGE,
    MAGENTA,
    LIGHT_BLUE,
    YELLOW,
    LIME,
    PINK,
    GRAY,
    LIGHT_GRAY,
    CYAN,
    PURPLE,
    BLUE,
    BROWN,
    GREEN,
    RED,
    BLACK;

    private static final int OPAQUE = 0xFF000000;

    public int getTextureDiffuseColor() {
        return OPAQUE | Dye.values()[ordinal()].rgb();
    }
}

package net.minecraft.world.item;


public enum DyeColor {
    WHITE, ORANGE, MAGENTA, LIGHT_BLUE, YELLOW, LIME, PINK, GRAY, LIGHT_GRAY, CYAN, PURPLE, BLUE, BROWN, GREEN, RED, BLACK;

    public int getTextureDiffuseColor() {
        throw new UnsupportedOperationException();
    }
}

package dev.ferrolux.sandbox.world.block;

/** The sixteen dyes, in the game's order. */
public enum Dye {
    WHITE(0xF9FFFE, MapColour.SNOW),
    ORANGE(0xF9801D, MapColour.ORANGE),
    MAGENTA(0xC74EBD, MapColour.MAGENTA),
    LIGHT_BLUE(0x3AB3DA, MapColour.LIGHT_BLUE),
    YELLOW(0xFED83D, MapColour.YELLOW),
    LIME(0x80C71F, MapColour.LIGHT_GREEN),
    PINK(0xF38BAA, MapColour.PINK),
    GRAY(0x474F52, MapColour.GRAY),
    LIGHT_GRAY(0x9D9D97, MapColour.LIGHT_GRAY),
    CYAN(0x169C9C, MapColour.CYAN),
    PURPLE(0x8932B8, MapColour.PURPLE),
    BLUE(0x3C44AA, MapColour.BLUE),
    BROWN(0x835432, MapColour.BROWN),
    GREEN(0x5E7C16, MapColour.GREEN),
    RED(0xB02E26, MapColour.RED),
    BLACK(0x1D1D21, MapColour.BLACK);

    private final int rgb;
    private final MapColour mapColour;

    Dye(int rgb, MapColour mapColour) {
        this.rgb = rgb;
        this.mapColour = mapColour;
    }

    public int rgb() {
        return rgb;
    }

    MapColour mapColour() {
        return mapColour;
    }
}

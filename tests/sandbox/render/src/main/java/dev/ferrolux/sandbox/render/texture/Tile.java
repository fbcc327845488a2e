package dev.ferrolux.sandbox.render.texture;

import dev.ferrolux.sandbox.world.block.Look;
import dev.ferrolux.sandbox.world.block.Look.Motif;
import java.util.Set;
import java.util.stream.IntStream;

/** One 16 x 16 texture. For a block two cells high, the top and bottom are its upper and lower halves. */
public record Tile(Look look, Part part) {
    public static final int SIZE = 16;

    private static final Set<Motif> VARY_BY_PART =
            Set.of(Motif.TURF, Motif.BARK, Motif.DOOR, Motif.BLADES, Motif.FLOWER, Motif.SPIKE);

    /** Which face of a block the texture is for. */
    public enum Part {
        TOP,
        SIDE,
        BOTTOM
    }

    public Tile {
        part = VARY_BY_PART.contains(look.motif()) ? part : Part.SIDE;
    }

    /** One colour with a faint grain. */
    public static Tile cloth(int rgb) {
        return new Tile(new Look(Motif.WEAVE, rgb, rgb), Part.SIDE);
    }

    /** ARGB texels, top row first. */
    public int[] paint() {
        Painter painter = new Painter(this);
        return IntStream.range(0, SIZE * SIZE)
                .map(texel -> painter.texel(texel % SIZE, texel / SIZE))
                .toArray();
    }
}

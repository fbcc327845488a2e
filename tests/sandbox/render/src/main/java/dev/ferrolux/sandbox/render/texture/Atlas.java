package dev.ferrolux.sandbox.render.texture;

import java.util.HashMap;
import java.util.Map;

/** Gives each tile a slot in one square texture, row by row, when it is first asked for. */
public final class Atlas {
    public static final int TILES_ACROSS = 32;
    public static final int SIZE = TILES_ACROSS * Tile.SIZE;
    /** Down to one texel a tile, so that tiles never bleed into each other. */
    public static final int MIP_LEVELS = 5;

    private final Map<Tile, Integer> slots = new HashMap<>();
    private final Sink sink;

    /** Receives each mip level of each new tile, as a square of ARGB texels. */
    public interface Sink {
        void upload(int level, int x, int y, int size, int[] argb);
    }

    public Atlas(Sink sink) {
        this.sink = sink;
    }

    public int slotOf(Tile tile) {
        return slots.computeIfAbsent(tile, this::add);
    }

    private int add(Tile tile) {
        int slot = slots.size();
        if (slot == TILES_ACROSS * TILES_ACROSS) {
            throw new IllegalStateException("the atlas is full");
        }
        int[] texels = tile.paint();
        for (int level = 0; level < MIP_LEVELS; level++) {
            int size = Tile.SIZE >> level;
            sink.upload(level, slot % TILES_ACROSS * size, slot / TILES_ACROSS * size, size, texels);
            texels = halve(texels, size);
        }
        return slot;
    }

    private static int[] halve(int[] texels, int size) {
        int half = size / 2;
        int[] small = new int[half * half];
        for (int i = 0; i < small.length; i++) {
            int corner = i / half * 2 * size + i % half * 2;
            for (int shift = 0; shift < Integer.SIZE; shift += 8) {
                int sum = 0;
                for (int offset : new int[] {0, 1, size, size + 1}) {
                    sum += texels[corner + offset] >> shift & 255;
                }
                small[i] |= (sum + 2) / 4 << shift;
            }
        }
        return small;
    }
}

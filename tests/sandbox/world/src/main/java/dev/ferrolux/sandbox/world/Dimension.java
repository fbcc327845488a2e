package dev.ferrolux.sandbox.world;

/** The game's three dimensions. */
public enum Dimension {
    OVERWORLD("minecraft:overworld", -64, 384),
    NETHER("minecraft:the_nether", 0, 256),
    END("minecraft:the_end", 0, 256);

    private final String id;
    private final int minY;
    private final int height;

    Dimension(String id, int minY, int height) {
        this.id = id;
        this.minY = minY;
        this.height = height;
    }

    public String id() {
        return id;
    }

    public int minY() {
        return minY;
    }

    /** The highest cell that can hold a block. */
    public int maxY() {
        return minY + height - 1;
    }

    public int height() {
        return height;
    }

    public boolean contains(int y) {
        return y >= minY && y <= maxY();
    }

    public boolean hasSkyLight() {
        return this != NETHER;
    }
}

package net.minecraft.world.level;

/** Mods read the fields. The accessors are not in the game. */
public class ChunkPos {
    public final int x;
    public final int z;

    public ChunkPos(int x, int z) {
        this.x = x;
        this.z = z;
    }

    public int x() {
        return x;
    }

    public int z() {
        return z;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChunkPos position && position.x == x && position.z == z;
    }

    @Override
    public int hashCode() {
        return 31 * x + z;
    }
}

package net.minecraft.core;

public class Vec3i {
    private int x;
    private int y;
    private int z;

    public Vec3i(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int getZ() {
        return z;
    }

    void moveTo(int newX, int newY, int newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Vec3i cell && x == cell.x && y == cell.y && z == cell.z;
    }

    @Override
    public int hashCode() {
        return (x * 1021 + z) * 67 + y;
    }
}

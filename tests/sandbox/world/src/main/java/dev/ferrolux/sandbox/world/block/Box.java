package dev.ferrolux.sandbox.world.block;

import org.joml.Vector3dc;

/** An axis-aligned box in blocks, measured from its cell's lowest corner. */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    public static final Box FULL = new Box(0, 0, 0, 1, 1, 1);

    /** A box given in sixteenths of a block. */
    public static Box pixels(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new Box(x0 / 16, y0 / 16, z0 / 16, x1 / 16, y1 / 16, z1 / 16);
    }

    /** A square column in the middle of the cell, in sixteenths. */
    static Box column(double width, double bottom, double top) {
        return pixels(8 - width / 2, bottom, 8 - width / 2, 8 + width / 2, top, 8 + width / 2);
    }

    public double min(int axis) {
        return axis == 0 ? minX : axis == 1 ? minY : minZ;
    }

    public double max(int axis) {
        return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
    }

    /** Where one side lies along its axis. */
    public double side(Direction face) {
        return face.isPositive() ? max(face.axis()) : min(face.axis());
    }

    /** Whether one side lies on the same side of the cell. */
    public boolean touches(Direction face) {
        return side(face) == (face.isPositive() ? 1 : 0);
    }

    public Box moved(Vector3dc by) {
        return new Box(minX + by.x(), minY + by.y(), minZ + by.z(), maxX + by.x(), maxY + by.y(), maxZ + by.z());
    }

    /** Turns the box about the cell's centre so that what pointed north points the given way. */
    Box facing(Direction direction) {
        return switch (direction) {
            case NORTH -> this;
            case EAST -> new Box(1 - maxZ, minY, minX, 1 - minZ, maxY, maxX);
            case SOUTH -> new Box(1 - maxX, minY, 1 - maxZ, 1 - minX, maxY, 1 - minZ);
            case WEST -> new Box(minZ, minY, 1 - maxX, maxZ, maxY, 1 - minX);
            case UP -> new Box(minX, 1 - maxZ, minY, maxX, 1 - minZ, maxY);
            case DOWN -> new Box(minX, minZ, 1 - maxY, maxX, maxZ, 1 - minY);
        };
    }

    Box upsideDown() {
        return new Box(minX, 1 - maxY, minZ, maxX, 1 - minY, maxZ);
    }
}

package dev.ferrolux.reference;

import dev.ferrolux.sandbox.world.block.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A segment that visits the cells it crosses, in order, and measures where it meets boxes. */
final class Ray {
    final Vector3dc start;
    final Vector3dc direction;
    final double length;

    /** The cell that is being visited. */
    int x;

    int y;
    int z;

    /** What the latest {@link #meets} found, as distances from the start. */
    double entry;

    double exit;

    /** The axis across the face by which it entered, or -1 if it starts inside. */
    int entryAxis;

    Ray(Vector3dc start, Vector3dc end) {
        this.start = start;
        length = start.distance(end);
        direction = end.sub(start, new Vector3d()).div(Math.max(length, Double.MIN_NORMAL));
        x = (int) Math.floor(start.x());
        y = (int) Math.floor(start.y());
        z = (int) Math.floor(start.z());
    }

    /** Moves to the next cell; false if the segment ends in this one. */
    boolean advance() {
        double toX = distanceToLeave(x, start.x(), direction.x());
        double toY = distanceToLeave(y, start.y(), direction.y());
        double toZ = distanceToLeave(z, start.z(), direction.z());
        if (toX <= toY && toX <= toZ) {
            x += direction.x() > 0 ? 1 : -1;
            return toX < length;
        }
        if (toY <= toZ) {
            y += direction.y() > 0 ? 1 : -1;
            return toY < length;
        }
        z += direction.z() > 0 ? 1 : -1;
        return toZ < length;
    }

    /** Whether it runs through a box that is given from the corner of the cell being visited. */
    boolean meetsInCell(Box box) {
        return meets(box, start.x() - x, start.y() - y, start.z() - z);
    }

    boolean meetsInWorld(Box box) {
        return meets(box, start.x(), start.y(), start.z());
    }

    private boolean meets(Box box, double fromX, double fromY, double fromZ) {
        entry = 0;
        exit = length;
        entryAxis = -1;
        return clip(0, box.minX() - fromX, box.maxX() - fromX, direction.x())
                && clip(1, box.minY() - fromY, box.maxY() - fromY, direction.y())
                && clip(2, box.minZ() - fromZ, box.maxZ() - fromZ, direction.z());
    }

    private boolean clip(int axis, double low, double high, double speed) {
        if (speed == 0) {
            return low <= 0 && high > 0;
        }
        double near = (speed > 0 ? low : high) / speed;
        if (near > entry) {
            entry = near;
            entryAxis = axis;
        }
        exit = Math.min(exit, (speed > 0 ? high : low) / speed);
        return entry < exit;
    }

    private static double distanceToLeave(int cell, double from, double speed) {
        return speed == 0 ? Double.POSITIVE_INFINITY : (cell + (speed > 0 ? 1 : 0) - from) / speed;
    }
}

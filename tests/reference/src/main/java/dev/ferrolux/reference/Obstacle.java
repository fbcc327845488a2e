package dev.ferrolux.reference;

import dev.ferrolux.sandbox.world.block.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A box in the way of light.
 *
 * @param absorption per block of path and per channel; unused for an opaque box
 */
record Obstacle(Box box, Material material, Vector3dc absorption) {
    enum Material {
        OPAQUE,
        LEAVES,
        WATER,
        GLASS
    }

    static Obstacle opaque(Box box) {
        return new Obstacle(box, Material.OPAQUE, new Vector3d());
    }

    static Obstacle leaves(Box box) {
        return new Obstacle(box, Material.LEAVES, new Vector3d(1.2));
    }

    static Obstacle water() {
        return new Obstacle(Box.FULL, Material.WATER, new Vector3d(0.30, 0.10, 0.05));
    }

    static Obstacle glass(Box box, int rgb) {
        Vector3d tint = Colours.of(rgb);
        tint.div(Math.max(Colours.largest(tint), 0.25)).max(new Vector3d(0.15));
        double shortest = Math.min(box.maxX() - box.minX(), Math.min(box.maxY() - box.minY(), box.maxZ() - box.minZ()));
        Vector3d logarithm = new Vector3d(Math.log(tint.x), Math.log(tint.y), Math.log(tint.z));
        return new Obstacle(box, Material.GLASS, logarithm.mul(-2 / Math.max(shortest, 0.125)));
    }

    /** Whether the game draws it blended over what lies behind. */
    boolean isSeeThrough() {
        return material == Material.WATER || material == Material.GLASS;
    }

    boolean contains(double x, double y, double z) {
        return x > box.minX() && x < box.maxX() && y > box.minY() && y < box.maxY() && z > box.minZ() && z < box.maxZ();
    }
}

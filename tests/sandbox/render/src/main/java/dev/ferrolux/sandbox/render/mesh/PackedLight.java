package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.World;
import org.joml.Vector3dc;

/** Block and sky light in one int. Each is in sixteenths of a level, with room above it to add several up. */
public final class PackedLight {
    static final int LEVEL = 16;

    private PackedLight() {}

    /** A cell's light. */
    public static int at(World world, int x, int y, int z) {
        return of(LEVEL * world.light(LightKind.BLOCK, x, y, z), LEVEL * world.light(LightKind.SKY, x, y, z));
    }

    public static int at(World world, Vector3dc point) {
        return at(world, (int) Math.floor(point.x()), (int) Math.floor(point.y()), (int) Math.floor(point.z()));
    }

    static int of(int block, int sky) {
        return block | sky << 16;
    }

    static int block(int light) {
        return light & 0xFFFF;
    }

    static int sky(int light) {
        return light >> 16;
    }

    static int max(int first, int second) {
        return of(Math.max(block(first), block(second)), Math.max(sky(first), sky(second)));
    }
}

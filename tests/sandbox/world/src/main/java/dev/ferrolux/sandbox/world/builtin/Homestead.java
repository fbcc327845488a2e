package dev.ferrolux.sandbox.world.builtin;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.Family;
import dev.ferrolux.sandbox.world.block.VoxelState;

/** What stands in the clearing: a house with stained glass, a fenced yard, a pavilion and a jetty. Nothing here glows. */
final class Homestead {
    private static final int GROUND = Terrain.CLEARING_Y;
    private static final int FLOOR = GROUND + 1;

    private final World world;

    private Homestead(World world) {
        this.world = world;
    }

    static void build(World world) {
        Homestead homestead = new Homestead(world);
        homestead.house(-3, 10, 9, 18);
        homestead.yard();
        homestead.pavilion(10, -4);
        homestead.jetty();
    }

    private void house(int west, int north, int east, int south) {
        int eaves = FLOOR + 4;
        fill(west, GROUND, north, east, GROUND, south, "stone_bricks");
        fill(west, FLOOR, north, east, eaves, south, "white_terracotta");
        fill(west + 1, FLOOR, north + 1, east - 1, eaves, south - 1, "air");
        fill(west + 1, GROUND, north + 1, east - 1, GROUND, south - 1, "oak_planks");
        for (int x = west; x <= east; x += 4) {
            fill(x, FLOOR, north, x, eaves, north, "spruce_log");
            fill(x, FLOOR, south, x, eaves, south, "spruce_log");
        }
        window(west + 1, north, "red", "yellow", "lime");
        window(east - 3, north, "light_blue", "magenta", "orange");
        fill(west, FLOOR + 1, north + 3, west, FLOOR + 2, south - 3, "glass_pane[north=true,south=true]");
        fill(east, FLOOR + 1, north + 3, east, FLOOR + 2, south - 3, "cyan_stained_glass");
        int door = (west + east) / 2;
        set(door, FLOOR, north, "oak_door[facing=south,open=true]");
        set(door, FLOOR + 1, north, "oak_door[facing=south,open=true,half=upper]");
        fill(door - 1, FLOOR + 2, north - 1, door + 1, FLOOR + 2, north - 1, "spruce_trapdoor[half=top]");
        roof(west, north, east, south, eaves);
    }

    private void window(int x, int z, String... colours) {
        for (int i = 0; i < colours.length; i++) {
            fill(x + i, FLOOR, z, x + i, FLOOR + 2, z, colours[i] + "_stained_glass_pane[east=true,west=true]");
        }
    }

    private void roof(int west, int north, int east, int south, int eaves) {
        int steps = (south - north) / 2 + 1;
        for (int step = 0; step < steps; step++) {
            int y = eaves + step;
            int front = north - 1 + step;
            int back = south + 1 - step;
            fill(west - 1, y, front, east + 1, y, front, "brick_stairs[facing=south]");
            fill(west - 1, y, back, east + 1, y, back, "brick_stairs[facing=north]");
            fill(west, y, front + 1, west, y, back - 1, "spruce_planks");
            fill(east, y, front + 1, east, y, back - 1, "spruce_planks");
        }
        int ridge = (north + south) / 2;
        fill(west - 1, eaves + steps, ridge, east + 1, eaves + steps, ridge, "brick_slab");
        fill(east - 2, eaves + 2, ridge - 2, east - 2, eaves + steps + 1, ridge - 2, "cobblestone");
    }

    private void yard() {
        fill(2, GROUND, -14, 4, GROUND, 9, "stone_bricks");
        fill(-3, GROUND, 5, 9, GROUND, 9, "stone_bricks");
        fence(-4, 3, 1, 3);
        fence(5, 3, 11, 3);
        fence(-4, 3, -4, 9);
        fence(11, 3, 11, 9);
        set(1, FLOOR, 3, "cobblestone_wall[west=low]");
        set(5, FLOOR, 3, "cobblestone_wall[east=low]");
    }

    /** Four pillars and a roof, with railings between them. */
    private void pavilion(int x, int z) {
        fill(x - 3, GROUND, z - 3, x + 3, GROUND, z + 3, "stone_bricks");
        fence(x - 2, z - 2, x + 2, z - 2);
        fence(x - 2, z + 2, x + 2, z + 2);
        fence(x - 2, z - 2, x - 2, z + 2);
        for (int dx = -2; dx <= 2; dx += 4) {
            for (int dz = -2; dz <= 2; dz += 4) {
                fill(x + dx, FLOOR, z + dz, x + dx, FLOOR + 2, z + dz, "stone_brick_wall");
            }
        }
        fill(x - 2, FLOOR + 3, z - 2, x + 2, FLOOR + 3, z + 2, "birch_slab");
        fill(x - 1, FLOOR + 3, z - 1, x + 1, FLOOR + 3, z + 1, "birch_planks");
    }

    private void jetty() {
        fill(-13, GROUND, -1, -6, GROUND, 0, "spruce_slab[type=top]");
        for (int x = -13; x <= -7; x += 3) {
            for (int z = -2; z <= 1; z += 3) {
                for (int y = Terrain.height(x, z) + 1; y <= FLOOR; y++) {
                    set(x, y, z, "spruce_fence[waterlogged=" + (y <= Terrain.WATER_Y) + "]");
                }
            }
        }
    }

    /** A straight run towards +x or +z, which joins any fence that it meets. */
    private void fence(int x0, int z0, int x1, int z1) {
        Direction along = x1 > x0 ? Direction.EAST : Direction.SOUTH;
        int length = x1 - x0 + z1 - z0;
        for (int i = 0; i <= length; i++) {
            int x = x0 + i * along.x;
            int z = z0 + i * along.z;
            VoxelState there = world.block(x, FLOOR, z);
            VoxelState post = there.type().family() == Family.FENCE ? there : VoxelState.of("oak_fence");
            post = i < length ? post.with(along.id(), "true") : post;
            world.setBlock(x, FLOOR, z, i > 0 ? post.with(along.opposite().id(), "true") : post);
        }
    }

    private void set(int x, int y, int z, String state) {
        fill(x, y, z, x, y, z, state);
    }

    private void fill(int x0, int y0, int z0, int x1, int y1, int z1, String state) {
        world.fill(x0, y0, z0, x1, y1, z1, VoxelState.of(state));
    }
}

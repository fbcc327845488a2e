package dev.ferrolux.reference;

import dev.ferrolux.sandbox.render.Picture;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The light that the game itself put on a surface: {@code I} in the "Albedo" section of the lighting model. */
record Illumination(Picture lightmap, World world, Terrain.Reader terrain) {
    Vector3d of(Surface surface) {
        Vector3dc normal = surface.front().normal();
        Vector3d point = surface.front().position().fma(0.02, normal, new Vector3d());
        int across = surface.front().axis() == Receiver.UNALIGNED
                ? 1
                : surface.front().axis();
        int first = (across + 1) % 3;
        int second = (across + 2) % 3;

        double block = 0;
        double sky = 0;
        double weights = 0;
        int[] cell = new int[3];
        cell[across] = (int) Math.floor(point.get(across));
        for (int corner = 0; corner < 4; corner++) {
            cell[first] = (int) Math.floor(point.get(first) - 0.5) + (corner & 1);
            cell[second] = (int) Math.floor(point.get(second) - 0.5) + (corner >> 1);
            if (!terrain.cell(cell[0], cell[1], cell[2]).isOpaqueCube()) {
                double weight =
                        tent(cell[first] + 0.5 - point.get(first)) * tent(cell[second] + 0.5 - point.get(second));
                block += weight * world.light(LightKind.BLOCK, cell[0], cell[1], cell[2]);
                sky += weight * world.light(LightKind.SKY, cell[0], cell[1], cell[2]);
                weights += weight;
            }
        }
        Vector3d light = weights > 0 ? lightmapAt(block / weights, sky / weights) : lightmapAt(0, 0);
        return light.mul(surface.plant() ? 1 : faceShade(normal)).max(new Vector3d(1 / 255.0));
    }

    private Vector3d lightmapAt(double block, double sky) {
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < 4; corner++) {
            int x = Math.min((int) block, 14) + (corner & 1);
            int y = Math.min((int) sky, 14) + (corner >> 1);
            sum.fma(tent(x - block) * tent(y - sky), Colours.of(lightmap.argb(x, y)));
        }
        return sum;
    }

    private double faceShade(Vector3dc normal) {
        double upOrDown = world.dimension() == Dimension.NETHER ? 0.9 : normal.y() > 0 ? 1 : 0.5;
        return 0.6 * normal.x() * normal.x() + upOrDown * normal.y() * normal.y() + 0.8 * normal.z() * normal.z();
    }

    private static double tent(double offset) {
        return Math.max(1 - Math.abs(offset), 0);
    }
}

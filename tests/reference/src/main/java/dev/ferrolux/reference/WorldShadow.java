package dev.ferrolux.reference;

import dev.ferrolux.sandbox.world.block.Box;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The "World shadows" section of the lighting model. */
final class WorldShadow implements Shadow {
    private static final Vector3dc DARK = new Vector3d();
    private static final int MOST_ENTITIES = 16;
    private static final double CARRY_MARGIN = 0.5;
    private static final double ENTITY_SKIN = 0.05;

    private final int density;
    private final double lift;
    private final List<Obstacle> entities;

    WorldShadow(Light light, List<Box> entityBoxes) {
        density = light.spec().shadows().density();
        lift = Math.max(light.shadowBias(), 0.002);
        entities = entityBoxes.stream()
                .filter(box -> !carries(box, light.position()) && !carries(box, light.end()))
                .sorted(Comparator.comparingDouble(box -> distance(light, box)))
                .limit(MOST_ENTITIES)
                .map(Obstacle::opaque)
                .toList();
    }

    @Override
    public Vector3dc transmittance(Receiver receiver, Vector3dc source, Terrain.Reader terrain) {
        Vector3d start = new Vector3d(receiver.position())
                .mul(density)
                .floor()
                .add(0.5, 0.5, 0.5)
                .div(density);
        if (receiver.axis() != Receiver.UNALIGNED) {
            start.setComponent(receiver.axis(), receiver.position().get(receiver.axis()));
        }
        start.fma(lift, receiver.normal());

        Ray ray = new Ray(start, source);
        for (Obstacle entity : entities) {
            boolean isGround = receiver.normal().y() == 1
                    && receiver.position().y() < entity.box().minY() + ENTITY_SKIN;
            boolean isItsOwn =
                    gap(entity.box(), receiver.position()) <= ENTITY_SKIN || entity.contains(start.x, start.y, start.z);
            if (ray.meetsInWorld(entity.box())
                    && (isGround || !isItsOwn)
                    && !entity.contains(source.x(), source.y(), source.z())) {
                return DARK;
            }
        }
        Vector3d absorbed = new Vector3d();
        do {
            Cell cell = terrain.cell(ray.x, ray.y, ray.z);
            for (Obstacle obstacle : cell.obstacles()) {
                if (!ray.meetsInCell(obstacle.box())) {
                    continue;
                }
                if (obstacle.material() != Obstacle.Material.OPAQUE) {
                    absorbed.fma(ray.exit - ray.entry, obstacle.absorption());
                } else if (!obstacle.contains(start.x - ray.x, start.y - ray.y, start.z - ray.z)
                        && !cell.holdsLightAt(source.x() - ray.x, source.y() - ray.y, source.z() - ray.z)) {
                    return DARK;
                }
            }
        } while (ray.advance());
        return absorbed.set(Math.exp(-absorbed.x), Math.exp(-absorbed.y), Math.exp(-absorbed.z));
    }

    private static boolean carries(Box box, Vector3dc point) {
        return gap(box, point) <= CARRY_MARGIN;
    }

    static double gap(Box box, Vector3dc point) {
        Vector3d gap = nearestIn(box, point).sub(point).absolute();
        return gap.get(gap.maxComponent());
    }

    private static double distance(Light light, Box box) {
        Vector3dc centre =
                new Vector3d(box.minX() + box.maxX(), box.minY() + box.maxY(), box.minZ() + box.maxZ()).div(2);
        Vector3dc source = light.sourceFor(centre);
        return nearestIn(box, source).distance(source);
    }

    private static Vector3d nearestIn(Box box, Vector3dc point) {
        return new Vector3d(
                Math.clamp(point.x(), box.minX(), box.maxX()),
                Math.clamp(point.y(), box.minY(), box.maxY()),
                Math.clamp(point.z(), box.minZ(), box.maxZ()));
    }
}

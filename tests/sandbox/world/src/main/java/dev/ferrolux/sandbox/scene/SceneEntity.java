package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import org.joml.Vector3dc;

/**
 * An entity of a scene.
 *
 * @param pos its feet
 * @param holding an item's id, or null
 * @param circle the one that it walks round, turning as it goes, or null
 */
public record SceneEntity(
        String type,
        Vector3dc pos,
        float width,
        float height,
        float yaw,
        float pitch,
        String holding,
        boolean onFire,
        Circle circle) {
    void spawnIn(World world) {
        WorldEntity entity = world.spawn(type, pos, width, height);
        entity.setHolding(holding);
        entity.setOnFire(onFire);
        entity.look(yaw, pitch);
        if (circle != null) {
            entity.setRoute(ticks -> {
                entity.moveTo(circle.offsetAt(ticks).add(pos));
                entity.look(yaw + (float) Math.toDegrees(circle.angleAt(ticks) % Math.TAU), pitch);
            });
        }
        entity.walk(0);
        entity.teleport(entity.position());
    }
}

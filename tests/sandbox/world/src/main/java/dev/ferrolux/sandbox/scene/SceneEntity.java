package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import org.joml.Vector3dc;

/**
 * An entity that stands still.
 *
 * @param pos its feet
 * @param holding an item's id, or null
 */
public record SceneEntity(String type, Vector3dc pos, float width, float height, float yaw, String holding) {
    void spawnIn(World world) {
        WorldEntity entity = world.spawn(type, pos, width, height);
        entity.setHolding(holding);
        entity.look(yaw, 0);
        entity.teleport(pos);
    }
}

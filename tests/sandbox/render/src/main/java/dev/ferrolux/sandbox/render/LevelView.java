package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;

/**
 * One view of a world.
 *
 * @param projection with any view bobbing multiplied in
 * @param cameraEntity the entity whose eyes these are, which is not drawn; may be null
 */
public record LevelView(
        World world,
        Vector3dc eye,
        Matrix4fc projection,
        Matrix4fc viewRotation,
        Atmosphere atmosphere,
        float partialTick,
        boolean clouds,
        WorldEntity cameraEntity) {
    /** From a position relative to the eye into clip space. */
    public Matrix4f viewProjection() {
        return projection.mul(viewRotation, new Matrix4f());
    }
}

package dev.ferrolux.api.render.client;

import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4fc;

/**
 * The camera of one view. Clip position = projection x view x (world position - position).
 *
 * @param projection includes view bobbing; its z / w is the depth that the game stores, from 0 to 1
 */
public record RenderCamera(Vec3 position, Matrix4fc projection, Matrix4fc view) {}

package net.minecraft.client.renderer;

import org.joml.Matrix4f;

/** The hand's projection. It is here so that {@code getBuffer} has the game's two overloads. */
public class Projection {
    final Matrix4f matrix = new Matrix4f();
}

package net.minecraft.client.renderer.state.level;

import net.minecraft.world.level.dimension.DimensionType;

/** Angles are in radians, and keep their old values under any sky but the overworld's. */
public class SkyRenderState {
    public DimensionType.Skybox skybox = DimensionType.Skybox.NONE;
    public float sunAngle;
    public float moonAngle;
    public float starAngle;
    public float starBrightness;
}

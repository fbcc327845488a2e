package net.minecraft.client.renderer.state.level;

import net.minecraft.client.renderer.fog.FogData;
import net.minecraft.world.level.material.FogType;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4f;

public class CameraRenderState {
    public Vec3 pos = Vec3.ZERO;
    /** Lacks view bobbing, so it is not quite the matrix that the level is drawn with. */
    public Matrix4f projectionMatrix = new Matrix4f();

    public Matrix4f viewRotationMatrix = new Matrix4f();
    public float depthFar;
    public FogType fogType = FogType.NONE;
    public CameraEntityRenderState entityRenderState = new CameraEntityRenderState();
    public FogData fogData = new FogData();
}

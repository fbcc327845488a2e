package dev.ferrolux.sandbox.game.client;

import dev.ferrolux.sandbox.render.Atmosphere;
import dev.ferrolux.sandbox.render.Cameras;
import dev.ferrolux.sandbox.render.Fog;
import dev.ferrolux.sandbox.world.CameraPose;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.renderer.fog.FogData;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.client.renderer.state.level.SkyRenderState;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.level.material.FogType;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4fc;

/** All that a portal mod swaps to show another place: a level, a camera and a target. */
record View(ClientLevel level, CameraRenderState camera, Atmosphere atmosphere, EngineTarget target) {
    static View of(ClientLevel level, CameraPose pose, Matrix4fc projection, EngineTarget target) {
        Atmosphere atmosphere = Atmosphere.at(level.world(), pose.eye());
        CameraRenderState camera = new CameraRenderState();
        camera.pos = new Vec3(pose.eye().x(), pose.eye().y(), pose.eye().z());
        camera.projectionMatrix.set(projection);
        camera.viewRotationMatrix.set(Cameras.viewRotation(pose));
        camera.depthFar = Cameras.FAR;
        describeFog(atmosphere.fog(), camera);
        return new View(level, camera, atmosphere, target);
    }

    /** Makes this the view that the game's fields and render state describe. */
    void install(Minecraft minecraft) {
        minecraft.level = level;
        minecraft.backstage().setView(this);
        LevelRenderState state = minecraft.gameRenderer.gameRenderState().levelRenderState;
        state.cameraRenderState = camera;
        state.gameTime = level.getGameTime();
        SkyRenderState sky = state.skyRenderState;
        sky.skybox = level.dimensionType().skybox();
        if (sky.skybox == DimensionType.Skybox.OVERWORLD) {
            sky.sunAngle = atmosphere.sunAngle();
            sky.moonAngle = atmosphere.moonAngle();
            sky.starAngle = atmosphere.starAngle();
            sky.starBrightness = atmosphere.starBrightness();
        }
    }

    private static void describeFog(Fog fog, CameraRenderState camera) {
        camera.fogType = switch (fog.medium()) {
            case NONE -> FogType.NONE;
            case WATER -> FogType.WATER;
            case LAVA -> FogType.LAVA;
        };
        FogData data = camera.fogData;
        data.color.set(fog.colour());
        data.environmentalStart = fog.environmentalStart();
        data.environmentalEnd = fog.environmentalEnd();
        data.renderDistanceStart = fog.renderDistanceStart();
        data.renderDistanceEnd = fog.renderDistanceEnd();
        data.skyEnd = fog.skyEnd();
        data.cloudEnd = fog.cloudEnd();
    }
}

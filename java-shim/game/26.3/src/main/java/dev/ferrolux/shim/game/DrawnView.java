package dev.ferrolux.shim.game;

import dev.ferrolux.shim.frame.View;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.fog.FogData;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.world.level.CardinalLighting;
import net.minecraft.world.level.material.FogType;
import org.joml.Matrix4f;

/** The camera, fog and shading of one view. */
final class DrawnView {
    /** Null if the game did not show it to us. */
    Matrix4f projection;

    void read(LevelRenderState state, View view) {
        CameraRenderState camera = state.cameraRenderState;
        (projection == null ? camera.projectionMatrix : projection).get(view.projection);
        camera.viewRotationMatrix.get(view.rotation);
        view.hasSky &= !hidesSky(camera);
        readFog(camera.fogData, view);
        readShades(Minecraft.getInstance().level.cardinalLighting(), view.faceShade);
    }

    private static boolean hidesSky(CameraRenderState camera) {
        return camera.fogType == FogType.LAVA
                || camera.fogType == FogType.POWDER_SNOW
                || camera.entityRenderState.doesMobEffectBlockSky;
    }

    private static void readFog(FogData fog, View view) {
        for (int channel = 0; channel < view.fogColor.length; channel++) {
            view.fogColor[channel] = fog.color.get(channel);
        }
        view.fogEnvironmental[0] = fog.environmentalStart;
        view.fogEnvironmental[1] = fog.environmentalEnd;
        view.fogRenderDistance[0] = fog.renderDistanceStart;
        view.fogRenderDistance[1] = fog.renderDistanceEnd;
    }

    private static void readShades(CardinalLighting lighting, float[] shades) {
        shades[0] = lighting.down();
        shades[1] = lighting.up();
        shades[2] = lighting.north();
        shades[3] = lighting.south();
        shades[4] = lighting.west();
        shades[5] = lighting.east();
    }
}

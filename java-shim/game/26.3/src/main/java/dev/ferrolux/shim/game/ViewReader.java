package dev.ferrolux.shim.game;

import com.mojang.blaze3d.pipeline.RenderTarget;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.frame.ViewSource;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.fog.FogData;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.client.renderer.state.level.SkyRenderState;
import net.minecraft.world.level.CardinalLighting;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.level.material.FogType;
import org.joml.Matrix4f;

/** Reads the view that the game has just drawn. */
final class ViewReader implements ViewSource {
    private final Textures textures;

    /** The projections of the views that are being drawn, outermost first: a portal is drawn inside another view. */
    private final List<Matrix4f> projections = new ArrayList<>();

    private int depth;

    /** Of the view that ended last. Null if the game did not show it to us. */
    private Matrix4f projection;

    ViewReader(Textures textures) {
        this.textures = textures;
    }

    /** A view that another mod cut short never ended. */
    void frameStarted() {
        depth = 0;
    }

    void viewStarted(Matrix4f drawnWith) {
        if (depth == projections.size()) {
            projections.add(new Matrix4f());
        }
        projections.get(depth++).set(drawnWith);
    }

    /** Returns whether the view lies inside another. */
    boolean viewEnded() {
        projection = depth == 0 ? null : projections.get(--depth);
        return depth > 0;
    }

    @Override
    public boolean read(View view) {
        GameRenderer renderer = Minecraft.getInstance().gameRenderer;
        RenderTarget target = renderer.mainRenderTarget();
        if (target.getColorTexture() == null || target.getDepthTexture() == null) {
            return false;
        }
        textures.describe(target.getColorTexture(), view, View.COLOR);
        textures.describe(target.getDepthTexture(), view, View.DEPTH);
        textures.describe(renderer.levelLightmap().texture(), view, View.LIGHTMAP);
        view.size[0] = target.width;
        view.size[1] = target.height;
        view.reversedDepth = true;
        view.zeroToOne = GameDevice.clipsFromZero();

        LevelRenderState state = renderer.gameRenderState().levelRenderState;
        CameraRenderState camera = state.cameraRenderState;
        view.partialTick = state.worldPartialTicks;
        view.camera = camera.pos;
        (projection == null ? camera.projectionMatrix : projection).get(view.projection);
        camera.viewRotationMatrix.get(view.rotation);
        readFog(camera.fogData, view);
        readSky(state.skyRenderState, view.skyAngles);
        view.hasSky = state.skyRenderState.skybox == DimensionType.Skybox.OVERWORLD && !hidesSky(camera);
        readShades(Minecraft.getInstance().level.cardinalLighting(), view.faceShade);
        return true;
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

    private static void readSky(SkyRenderState sky, float[] angles) {
        angles[0] = sky.sunAngle;
        angles[1] = sky.moonAngle;
        angles[2] = sky.starAngle;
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

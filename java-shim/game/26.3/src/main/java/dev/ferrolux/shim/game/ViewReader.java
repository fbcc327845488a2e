package dev.ferrolux.shim.game;

import com.mojang.blaze3d.pipeline.RenderTarget;
import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.frame.ViewSource;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.world.level.dimension.DimensionType;
import org.joml.Matrix4f;

/** Reads the view that the game has just drawn. */
final class ViewReader implements ViewSource {
    private final Textures textures;

    /** The views that are being drawn, outermost first: a portal is drawn inside another view. */
    private final List<DrawnView> views = new ArrayList<>();

    /** For a view whose start we were not told of. */
    private final DrawnView unannounced = new DrawnView();

    private int depth;
    private DrawnView ended = unannounced;

    ViewReader(Textures textures) {
        this.textures = textures;
    }

    /** A view that another mod cut short never ended. */
    void frameStarted() {
        depth = 0;
    }

    void viewStarted(Matrix4f drawnWith) {
        if (depth == views.size()) {
            views.add(new DrawnView());
            views.getLast().projection = new Matrix4f();
        }
        views.get(depth++).projection.set(drawnWith);
    }

    DrawnView innermost() {
        return depth == 0 ? unannounced : views.get(depth - 1);
    }

    /** Returns whether the view lies inside another. */
    boolean viewEnded() {
        ended = innermost();
        depth = Math.max(0, depth - 1);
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
        view.partialTick = state.worldPartialTicks;
        view.camera = state.cameraRenderState.pos;
        view.skyAngles[0] = state.skyRenderState.sunAngle;
        view.skyAngles[1] = state.skyRenderState.moonAngle;
        view.skyAngles[2] = state.skyRenderState.starAngle;
        // Before 26.2, the game has reset the sky's own record of this by now.
        view.hasSky = Minecraft.getInstance().level.dimensionType().skybox() == DimensionType.Skybox.OVERWORLD;
        ended.read(state, view);
        return true;
    }
}

package dev.ferrolux.sandbox.game.client;

import com.mojang.blaze3d.pipeline.RenderTarget;
import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.api.buffers.GpuBufferSlice;
import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.api.textures.GpuTextureView;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import dev.ferrolux.sandbox.render.DepthFormat;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.render.Renderer;
import dev.ferrolux.sandbox.render.ShaderPack;
import dev.ferrolux.sandbox.render.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.world.entity.Entity;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;

/** The engine calls behind the game's rendering classes. Drive the game through {@link Game}, not through this. */
public final class Backstage {
    /** The depth format of the game's targets, until a mod asks for stencil. */
    public static final DepthFormat OWN_DEPTH = DepthFormat.D32F;

    private static final boolean REVERSES_DEPTH = true;
    private static final int LIGHTMAP_SIZE = 16;
    private static final int LIGHTMAP_USAGE = EngineTarget.FULL_USAGE & ~GpuTexture.USAGE_COPY_SRC;

    final Window window;

    /** Null on GL. */
    final VulkanDevice vulkan;

    final List<GameListener> listeners = new CopyOnWriteArrayList<>();
    final List<NestedView> nestedViews = new ArrayList<>();
    EngineTarget mainTarget;
    /** The nested view, if any, that is a shader pack's shadow pass. */
    NestedView shadowView;

    boolean showHand;
    boolean showHud;
    boolean showClouds;

    private final Renderer renderer;
    private final EngineTexture lightmap;
    private GpuTextureView lightmapView;
    /** Null between frames and in the menus. */
    private View view;

    /** The bobbing that a shader pack has kept out of the projection. */
    private Matrix4fc heldBob;

    private Matrix4fc projection;
    private LevelView drawn;

    Backstage(GameSettings settings) {
        window = Window.open(
                "Ferrolux stand-in", settings.width(), settings.height(), settings.visible(), settings.clipControl());
        renderer = new Renderer(window.gl(), REVERSES_DEPTH);
        vulkan = settings.backend() == Backend.VULKAN ? new VulkanDevice() : null;
        lightmap = new EngineTexture(
                vulkan,
                new GlTexture(
                        renderer.lightmapTexture(),
                        LIGHTMAP_USAGE,
                        GpuFormat.RGBA8_UNORM,
                        LIGHTMAP_SIZE,
                        LIGHTMAP_SIZE,
                        1));
        mainTarget = new EngineTarget(this, new TargetFormat(settings.width(), settings.height(), OWN_DEPTH, false));
        handOutLightmap();
    }

    public Renderer renderer() {
        return renderer;
    }

    public RenderTarget target() {
        return currentTarget();
    }

    /** The storage of another mod's target. The game does not clear it, so here it starts with rubbish. */
    public RenderTarget createTarget(int width, int height) {
        EngineTarget target = new EngineTarget(this, new TargetFormat(width, height, OWN_DEPTH, false));
        window.gl().spoil(target.frame());
        target.upload();
        return target;
    }

    public GpuTextureView lightmap() {
        return lightmapView;
    }

    /** True while a mod draws the level from the sun. */
    public boolean isInShadowPass() {
        return shadowView != null && currentTarget().frame() == shadowView.target();
    }

    /** The projection that the game hands to its shaders. */
    public Matrix4f project(CameraRenderState camera, Matrix4fc bob) {
        heldBob = bob;
        Matrix4f inGame = renderer.depthRules().inGame(camera.projectionMatrix);
        return renderer.technique().pack() == null ? inGame.mul(bob) : inGame;
    }

    public void setProjection(GpuBufferSlice buffer) {
        projection = buffer.projection();
    }

    public void queueHud(GuiGraphicsExtractor graphics, DeltaTracker deltaTracker) {
        if (showHud) {
            renderer.gui().hud(mainTarget.frame());
        }
        listeners.forEach(listener -> listener.hudQueued(graphics, deltaTracker));
    }

    /** Nested views come first, yet after the outer projection was handed over: where portal mods draw theirs. */
    public void drawLevel(CameraRenderState camera) {
        Minecraft minecraft = Minecraft.getInstance();
        View outer = view;
        Entity cameraEntity = minecraft.getCameraEntity();
        boolean isMain = outer.target() == mainTarget;
        ShaderPack pack = renderer.technique().pack();
        if (pack != null) {
            camera.viewRotationMatrix.mulLocal(heldBob);
            projection = renderer.depthRules().inShaders(projection);
        }
        LevelView levelView = new LevelView(
                outer.level().world(),
                new Vector3d(camera.pos.x, camera.pos.y, camera.pos.z),
                projection,
                camera.viewRotationMatrix,
                outer.atmosphere(),
                minecraft.gameRenderer.gameRenderState().levelRenderState.worldPartialTicks,
                showClouds,
                isMain && cameraEntity != null ? cameraEntity.body() : null);
        if (isMain) {
            for (NestedView nested : nestedViews) {
                nested.draw(minecraft);
                outer.install(minecraft);
            }
        }
        drawn = levelView;
        renderer.drawLevel(currentTarget().frame(), drawn);
        if (pack != null) {
            if (showHand && isMain) {
                renderer.drawHand(mainTarget.frame(), drawn);
            }
            renderer.drawFinalPass(currentTarget().frame());
        }
        lightmap.upload();
        EngineTarget target = currentTarget();
        target.upload();
        target.whileUntouched(() -> listeners.forEach(listener -> listener.beforeWorldHooks(drawn, target.frame())));
    }

    public void worldHooksDone() {
        listeners.forEach(
                listener -> listener.afterWorldHooks(drawn, currentTarget().frame()));
    }

    public void clearFrame() {
        listeners.forEach(GameListener::afterFrameStartHooks);
        renderer.clear(mainTarget.frame());
        mainTarget.upload();
    }

    public void clearDepth() {
        renderer.clearDepth(currentTarget().frame());
        currentTarget().uploadDepth();
    }

    public void drawHand() {
        if (showHand && currentTarget() == mainTarget && renderer.technique().pack() == null) {
            mainTarget.drawOver(() -> renderer.drawHand(mainTarget.frame(), drawn));
        }
    }

    public void drawGui() {
        Runnable draw = () -> renderer.gui().draw(mainTarget.frame());
        if (renderer.gui().isEmpty()) {
            draw.run();
        } else {
            mainTarget.drawOver(draw);
        }
    }

    public void close() {
        List.copyOf(nestedViews).forEach(NestedView::close);
        lightmap.close();
        mainTarget.close();
        renderer.close();
        window.close();
        if (vulkan != null) {
            vulkan.close();
        }
    }

    void setView(View view) {
        this.view = view;
    }

    void reformat(TargetFormat format) {
        mainTarget.recreate(format);
        handOutLightmap();
    }

    private void handOutLightmap() {
        lightmapView = GpuTextureView.of(mainTarget.format().handOut(lightmap.forMods()));
    }

    private EngineTarget currentTarget() {
        return view == null ? mainTarget : view.target();
    }
}

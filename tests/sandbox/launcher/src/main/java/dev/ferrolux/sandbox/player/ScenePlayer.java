package dev.ferrolux.sandbox.player;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightDiagnostics;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.scenemod.SceneLights;
import dev.ferrolux.sandbox.scenemod.SceneShaderToy;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientLevel;

/** Joins a scene's world and keeps its lights moving. Lives inside the game's class loader. */
public final class ScenePlayer implements GameListener, AutoCloseable {
    /** Far more than the largest light needs. */
    private static final int MOST_FRAMES_TO_SETTLE = 5_000;
    /** Enough for Ferrolux to see that a shader is too long. */
    private static final int MOST_SHADER_BYTES = 2 << 20;

    private final Game game;
    private final ClientLevel level;
    private final Scene scene;
    private final SceneLights lights;
    /** Null if the scene has none. */
    private final SceneShaderToy shaderToy;

    private double lastMoment = Double.POSITIVE_INFINITY;

    public ScenePlayer(Game game, Scene scene) {
        this.game = game;
        this.scene = scene;
        level = game.show(scene);
        try {
            lights = new SceneLights(level, scene.lights(), game.time(), game.camera());
        } catch (IllegalArgumentException e) {
            throw new LaunchException(scene.file() + ": " + e.getMessage(), e);
        }
        shaderToy = scene.shadertoy() == null ? null : openShaderToy(scene.shadertoy());
        game.addListener(this);
    }

    /**
     * Draws frames until Ferrolux has all the blocks that it asked for and no light is fading, or has turned itself
     * off. Time passes only for fades, so the last frame's time does not depend on how fast the blocks came.
     */
    public static void settle(Game game, Runnable tick) {
        for (int frames = 0; frames < MOST_FRAMES_TO_SETTLE; frames++) {
            game.frame(0);
            LightDiagnostics state = FerroluxLights.lights().diagnostics();
            if (state.settled()
                    || !FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS)
                            .available()) {
                return;
            }
            if (state.pendingSections() == 0) {
                tick.run();
            }
        }
        throw new LaunchException(
                "the lights did not settle: " + FerroluxLights.lights().diagnostics());
    }

    public Scene scene() {
        return scene;
    }

    public SceneLights lights() {
        return lights;
    }

    /** Throws if the latest frame lacks the scene's ShaderToy shader. */
    public void checkShaderToy() {
        if (shaderToy != null && shaderToy.failure() != null) {
            throw new LaunchException(scene.file() + ": shadertoy: " + shaderToy.failure());
        }
    }

    /** Stops the camera and the lights where they are, while game time goes on. */
    void freeze() {
        lastMoment = game.time();
        game.setCamera(game.camera());
    }

    @Override
    public void frameStarted() {
        if (Minecraft.getInstance().level == level) {
            lights.update(moment(), game.camera());
        }
    }

    @Override
    public void close() {
        game.removeListener(this);
        lights.close();
        if (shaderToy != null) {
            shaderToy.close();
        }
    }

    private double moment() {
        return Math.min(game.time(), lastMoment);
    }

    private SceneShaderToy openShaderToy(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String glsl = new String(in.readNBytes(MOST_SHADER_BYTES), StandardCharsets.UTF_8);
            return new SceneShaderToy(file.getFileName().toString(), glsl, this::moment);
        } catch (IOException e) {
            throw new LaunchException(scene.file() + ": shadertoy: cannot read " + file + ": " + e, e);
        }
    }
}

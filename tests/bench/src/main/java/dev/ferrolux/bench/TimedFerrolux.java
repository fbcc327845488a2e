package dev.ferrolux.bench;

import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.SceneLight;
import dev.ferrolux.sandbox.scenemod.SceneLights;
import java.util.List;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.gui.GuiGraphicsExtractor;

/**
 * Gives lights to the release jar, and times all that they add to a frame: the API calls that add and move them, the
 * game's tick with its block edits, and the hooks at the start of the frame and after the world.
 */
final class TimedFerrolux implements GameListener, AutoCloseable {
    private final Game game;
    private final Stopwatch stopwatch = new Stopwatch();
    private final SceneLights lights;

    /** Listeners that must stay outside its time have to be added before this. */
    TimedFerrolux(Game game, List<SceneLight> sceneLights) {
        this.game = game;
        stopwatch.start();
        lights = new SceneLights(game.level(), sceneLights, game.time(), game.camera());
        stopwatch.stop();
        game.addListener(this);
    }

    /** Counts more towards the next frame. */
    void time(Runnable work) {
        stopwatch.time(work);
    }

    /** The time since the last call. */
    FrameTime take() {
        CapabilitySupport support = FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS);
        if (!support.available()) {
            throw new LaunchException("Ferrolux's lights are off: " + support.explanation());
        }
        return stopwatch.take();
    }

    @Override
    public void frameStarted() {
        stopwatch.start();
        lights.update(game.time(), game.camera());
        stopwatch.stop();
    }

    @Override
    public void hudQueued(GuiGraphicsExtractor graphics, DeltaTracker deltaTracker) {
        stopwatch.start();
    }

    @Override
    public void afterFrameStartHooks() {
        stopwatch.stop();
    }

    @Override
    public void beforeWorldHooks(LevelView view, FrameTarget target) {
        game.finish();
        stopwatch.start();
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget target) {
        stopwatch.finishAndStop(game::finish);
    }

    @Override
    public void close() {
        game.removeListener(this);
        lights.close();
    }
}

package dev.ferrolux.cpubench;

import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldListener;
import dev.ferrolux.sandbox.world.block.VoxelState;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.gui.GuiGraphicsExtractor;

/** Plays a scene's world at 60 frames a second, with the meter running in each place where Ferrolux has a hook. */
final class MeteredGame implements GameListener {
    private static final int FRAMES_PER_TICK = 3;
    /** Larger than a core's own caches, which the real game leaves full of its own data. */
    private static final int OTHER_DATA_BYTES = 2 << 20;

    private static final int CACHE_LINE_BYTES = 64;

    final Game game;
    final Meter meter = new Meter();

    private final byte[] otherData = new byte[OTHER_DATA_BYTES];
    private long frames;

    private record OnEdit(Runnable action) implements WorldListener {
        @Override
        public void blockChanged(int x, int y, int z, VoxelState before, VoxelState after) {
            action.run();
        }

        @Override
        public void lightChanged(LightKind kind, int sectionX, int sectionY, int sectionZ) {
            action.run();
        }
    }

    MeteredGame(Game game, Scene scene) {
        this.game = game;
        World world = scene.createWorld();
        // Listeners run in order, and joining adds the one that calls the game's hooks.
        world.addListener(new OnEdit(meter::start));
        game.join(world);
        world.addListener(new OnEdit(meter::stop));
        game.resize(scene.width(), scene.height());
        game.setCameraPath(scene.camera()::poseAt);
        game.setFov(scene.camera().fov());
        game.addListener(this);
    }

    /** The game time that the next frame will show. */
    double time() {
        return game.level().getGameTime() + (double) partialTick();
    }

    /** Returns the frame's cost, with all that was metered since the frame before. */
    Meter.Reading frame() {
        game.frame(partialTick());
        if (++frames % FRAMES_PER_TICK == 0) {
            game.tick();
        }
        CapabilitySupport support = FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS);
        if (!support.available()) {
            throw new LaunchException(support.explanation());
        }
        return meter.take();
    }

    @Override
    public void hudQueued(GuiGraphicsExtractor graphics, DeltaTracker deltaTracker) {
        meter.start();
    }

    @Override
    public void afterFrameStartHooks() {
        meter.stop();
    }

    @Override
    public void beforeWorldHooks(LevelView view, FrameTarget target) {
        for (int at = 0; at < otherData.length; at += CACHE_LINE_BYTES) {
            otherData[at]++;
        }
        meter.start();
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget target) {
        meter.stop();
    }

    private float partialTick() {
        return frames % FRAMES_PER_TICK / (float) FRAMES_PER_TICK;
    }
}

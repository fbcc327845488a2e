package dev.ferrolux.bench;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.bench.baseline.Work;
import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.reference.UnlitFrame;
import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.player.ScenePlayer;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL11C;

/** Takes all methods through one scene together, so that each lights the very same frames. */
final class SceneRun implements GameListener, AutoCloseable {
    private static final int FRAMES_PER_TICK = 3;
    /** Late enough for Ferrolux to have settled, so that the same ticks are timed whichever methods run. */
    private static final int SETTLED_TICK = 10;
    /** Play that is drawn but not timed, in which Ferrolux bakes the faces in view. */
    private static final int WARM_UP_TICKS = 20;

    private final Game game;
    private final Scene scene;
    private final Options options;
    private final int mostTicks;
    private final Map<Method, Figures> figures = new EnumMap<>(Method.class);
    private final Pictures pictures;
    /** Null if Ferrolux does not run. */
    private TimedFerrolux ferrolux;

    private TimedBaselines baselines;
    private Consumer<LevelView> onUnlitFrame = view -> {};
    private Runnable onLitFrame = () -> {};

    SceneRun(Game game, Scene scene, Options options) {
        this.game = game;
        this.scene = scene;
        this.options = options;
        mostTicks = Objects.requireNonNullElse(options.ticks, Options.USUAL_TICKS);
        options.methods().forEach(method -> figures.put(method, new Figures()));
        pictures = new Pictures(scene, options);
    }

    Result measure() {
        game.show(scene);
        game.frame(0);
        game.addListener(this);
        if (figures.containsKey(Method.FERROLUX)) {
            startFerrolux();
        }
        warmUp();
        inspectNextFrame();
        int ticks = timeTicks();
        int error = GL11C.glGetError();
        if (error != GL11C.GL_NO_ERROR) {
            throw new LaunchException(scene.file() + ": OpenGL error 0x" + Integer.toHexString(error));
        }
        return new Result(scene, options.backend, ticks, figures);
    }

    @Override
    public void beforeWorldHooks(LevelView view, FrameTarget target) {
        onUnlitFrame.accept(view);
    }

    @Override
    public void afterWorldHooks(LevelView view, FrameTarget target) {
        onLitFrame.run();
    }

    @Override
    public void close() {
        game.removeListener(this);
        if (baselines != null) {
            baselines.close();
        }
        if (ferrolux != null) {
            ferrolux.close();
        }
        game.leave();
        game.frame(0);
    }

    private void startFerrolux() {
        ferrolux = new TimedFerrolux(game, scene.lights());
        game.frame(0);
        figures.get(Method.FERROLUX).firstFrame = ferrolux.take();
        ScenePlayer.settle(game, game::tick);
    }

    private void warmUp() {
        while (game.time() < SETTLED_TICK) {
            game.tick();
        }
        for (int tick = 0; tick < WARM_UP_TICKS; tick++) {
            game.tick();
            for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
                game.frame((float) frame / FRAMES_PER_TICK);
            }
        }
    }

    /**
     * The frame after a tick is the hardest to get right: everything has moved, and a block may have changed. It is also
     * the baselines' first frame.
     */
    private void inspectNextFrame() {
        game.tick();
        List<Method> methods = figures.keySet().stream()
                .filter(method -> method != Method.FERROLUX)
                .toList();
        BorrowedContext.run(() -> baselines = new TimedBaselines(game, scene, methods, (int) game.time() + mostTicks));
        onUnlitFrame = view -> {
            pictures.setUnlit(
                    UnlitFrame.read(
                            view,
                            game.target(),
                            game.renderer(),
                            game.window().gl().zeroToOne()),
                    game.time());
            baselines.draw(view, (method, time) -> {
                figures.get(method).firstFrame = time;
                inspectPicture(method);
            });
            baselines.countMemoryAndWork(view, figures);
        };
        if (ferrolux == null) {
            game.frame(0);
            return;
        }
        CompletableFuture<LightWork> counting = FerroluxLights.lights().measureWork();
        onLitFrame = () -> inspectPicture(Method.FERROLUX);
        game.frame(0);
        onLitFrame = () -> {};
        ferrolux.take();
        LightWork work = counting.resultNow();
        double pixels = (double) scene.width() * scene.height();
        if (options.backend == Backend.GL) {
            figures.get(Method.FERROLUX).work = new Work(work.lightsEvaluated() / pixels, work.raySteps() / pixels);
        }
    }

    private void inspectPicture(Method method) {
        figures.get(method).comparison = pictures.inspect(method, game.target().readColour());
    }

    private int timeTicks() {
        // The reference's garbage must not be collected in a method's time.
        System.gc();
        onUnlitFrame = view -> baselines.draw(
                view, (method, time) -> figures.get(method).frames.add(time));
        Instant enough = options.ticks == null ? Instant.now().plusSeconds(Options.USUAL_SECONDS) : Instant.MAX;
        int ticks = 0;
        do {
            for (int frame = 1; frame <= FRAMES_PER_TICK; frame++) {
                timeFrame(frame % FRAMES_PER_TICK);
            }
        } while (++ticks < mostTicks && Instant.now().isBefore(enough));
        return ticks;
    }

    private void timeFrame(int frameOfTick) {
        if (frameOfTick == 0 && ferrolux == null) {
            game.tick();
        } else if (frameOfTick == 0) {
            ferrolux.time(game::tick);
        }
        game.frame((float) frameOfTick / FRAMES_PER_TICK);
        if (ferrolux != null) {
            Figures ours = figures.get(Method.FERROLUX);
            ours.frames.add(ferrolux.take());
            ours.gpuBytes = Math.max(
                    ours.gpuBytes, FerroluxLights.lights().diagnostics().gpuBytes());
        }
    }
}

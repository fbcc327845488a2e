package dev.ferrolux.bench;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.bench.baseline.Work;
import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.reference.UnlitFrame;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.player.ScenePlayer;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import java.time.Duration;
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
    private static final int WARM_UP_TICK = 10;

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
        int ticks = timeTicks();
        inspectNextFrame();
        int error = GL11C.glGetError();
        if (error != GL11C.GL_NO_ERROR) {
            throw new LaunchException(scene.file() + ": OpenGL error 0x" + Integer.toHexString(error));
        }
        return new Result(scene, ticks, figures);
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

    /** Ends with the baselines' first frame, which is the last one of a tick. */
    private void warmUp() {
        do {
            game.tick();
        } while (game.time() < WARM_UP_TICK);
        List<Method> methods = figures.keySet().stream()
                .filter(method -> method != Method.FERROLUX)
                .toList();
        int lastTick = (int) game.time() + mostTicks + 1;
        BorrowedContext.run(() -> baselines = new TimedBaselines(game, scene, methods, lastTick));
        for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
            if (frame == FRAMES_PER_TICK - 1) {
                onUnlitFrame = view -> baselines.draw(view, (method, time) -> figures.get(method).firstFrame = time);
            }
            game.frame((float) frame / FRAMES_PER_TICK);
        }
        if (ferrolux != null) {
            ferrolux.take();
        }
    }

    private int timeTicks() {
        onUnlitFrame = view -> baselines.draw(
                view, (method, time) -> figures.get(method).frames.add(time));
        Instant enough =
                options.ticks == null ? Instant.now().plus(Duration.ofSeconds(Options.USUAL_SECONDS)) : Instant.MAX;
        int ticks = 0;
        do {
            if (ferrolux == null) {
                game.tick();
            } else {
                ferrolux.time(game::tick);
            }
            for (int frame = 0; frame < FRAMES_PER_TICK; frame++) {
                game.frame((float) frame / FRAMES_PER_TICK);
                if (ferrolux != null) {
                    figures.get(Method.FERROLUX).frames.add(ferrolux.take());
                }
            }
        } while (++ticks < mostTicks && Instant.now().isBefore(enough));
        return ticks;
    }

    /** The frame after a tick is the hardest to get right: everything has moved, and a block may have changed. */
    private void inspectNextFrame() {
        game.tick();
        onUnlitFrame = view -> {
            pictures.setUnlit(
                    UnlitFrame.read(
                            view,
                            game.target(),
                            game.renderer(),
                            game.window().gl().zeroToOne()),
                    game.time());
            baselines.countMemoryAndWork(view, figures);
            if (options.images != null) {
                baselines.draw(view, (method, time) -> inspectPicture(method));
            }
        };
        if (ferrolux == null) {
            game.frame(0);
            return;
        }
        onLitFrame = () -> inspectPicture(Method.FERROLUX);
        CompletableFuture<LightWork> counting = FerroluxLights.lights().measureWork();
        game.frame(0);
        LightWork work = counting.resultNow();
        double pixels = (double) scene.width() * scene.height();
        Figures ours = figures.get(Method.FERROLUX);
        ours.work = new Work(work.lightsEvaluated() / pixels, work.raySteps() / pixels);
        ours.gpuBytes = FerroluxLights.lights().diagnostics().gpuBytes();
    }

    private void inspectPicture(Method method) {
        figures.get(method).comparison = pictures.inspect(method, game.target().readColour());
    }
}

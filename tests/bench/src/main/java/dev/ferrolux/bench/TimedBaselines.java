package dev.ferrolux.bench;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glFinish;

import dev.ferrolux.bench.baseline.Baseline;
import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** Lets each baseline light the game's frame in turn, and puts the unlit frame back after each. */
final class TimedBaselines implements AutoCloseable {
    private final Map<Method, Baseline> baselines = new EnumMap<>(Method.class);
    private final Stopwatch stopwatch = new Stopwatch();
    private final Texture unlit;
    private final Framebuffer unlitCopy;
    private final Framebuffer frame;

    /** Call it inside a {@link BorrowedContext}. */
    TimedBaselines(Game game, Scene scene, Collection<Method> methods, int lastTick) {
        FrameTarget target = game.target();
        unlit = Texture.flat(Texture.Format.RGBA8, target.width(), target.height());
        unlitCopy = Framebuffer.of(unlit.name(), 0, target.width(), target.height());
        frame = Framebuffer.of(target.colourTexture(), 0, target.width(), target.height());
        methods.forEach(method -> baselines.put(method, new Baseline(method, game, scene, lastTick)));
    }

    /** Calls {@code drawn} while each one's picture is in the frame. */
    void draw(LevelView view, BiConsumer<Method, FrameTime> drawn) {
        baselines.forEach((method, baseline) -> {
            BorrowedContext.run(() -> {
                unlitCopy.copyFrom(frame.name(), GL_COLOR_BUFFER_BIT);
                glFinish();
                stopwatch.start();
                baseline.draw(view);
                stopwatch.finishAndStop();
            });
            drawn.accept(method, stopwatch.take());
            BorrowedContext.run(() -> frame.copyFrom(unlitCopy.name(), GL_COLOR_BUFFER_BIT));
        });
    }

    void countMemoryAndWork(LevelView view, Map<Method, Figures> figures) {
        baselines.forEach((method, baseline) -> {
            figures.get(method).gpuBytes = baseline.gpuBytes();
            if (!method.isAdditive()) {
                BorrowedContext.run(() -> figures.get(method).work = baseline.countWork(view));
            }
        });
    }

    @Override
    public void close() {
        BorrowedContext.run(() -> {
            baselines.values().forEach(Baseline::close);
            unlit.close();
            unlitCopy.close();
            frame.close();
        });
    }
}

package dev.ferrolux.bench.baseline;

import dev.ferrolux.bench.Method;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import java.util.List;
import java.util.function.Function;

/** A peer mod's method, set up for the scene that the game shows. Use it inside a {@code BorrowedContext}. */
public final class Baseline implements AutoCloseable {
    private final Method method;
    private final Game game;
    private final Scene scene;
    private final int lastTick;
    private final LightList lights;
    private final Output output;
    private final Passes passes;

    /** Its grids cover all that the lights reach until {@code lastTick}. */
    public Baseline(Method method, Game game, Scene scene, int lastTick) {
        this(
                method,
                game,
                scene,
                lastTick,
                lights -> method.isAdditive()
                        ? new AdditiveOutput(game.target())
                        : new AlbedoOutput(game, SceneBounds.of(lights, scene, lastTick)));
    }

    private Baseline(
            Method method, Game game, Scene scene, int lastTick, Function<List<LightRecord>, Output> outputFor) {
        this.method = method;
        this.game = game;
        this.scene = scene;
        this.lastTick = lastTick;
        lights = new LightList(scene);
        output = outputFor.apply(lights.all());
        List<LightRecord> shadowed = lights.all().stream()
                .filter(light -> light.kind().hasWorldShadows())
                .toList();
        passes = switch (method) {
            case LOOP, LOOP_ADDITIVE -> new LoopPasses(game.world(), game.target(), lights, output);
            case PROXY, PROXY_ADDITIVE ->
                new ProxyPasses(game.world(), SceneBounds.of(shadowed, scene, lastTick), game.target(), lights, output);
            case FERROLUX -> throw new IllegalArgumentException("method: Ferrolux is not a baseline");
        };
    }

    /** Lights the frame that the game has just drawn. */
    public void draw(LevelView view) {
        Viewpoint viewpoint = new Viewpoint(
                view, scene.width(), scene.height(), game.window().gl().zeroToOne());
        lights.select(game.time(), viewpoint);
        if (!lights.visible().isEmpty()) {
            passes.draw(viewpoint);
        }
    }

    /** Draws the frame again with counters in the shaders, and leaves the game's pixels alone. */
    public Work countWork(LevelView view) {
        WorkOutput counts = new WorkOutput(game.target());
        try (Baseline counting = new Baseline(method, game, scene, lastTick, all -> counts)) {
            counting.draw(view);
            return counts.work();
        }
    }

    public long gpuBytes() {
        return passes.bytes() + output.bytes();
    }

    @Override
    public void close() {
        passes.close();
        output.close();
    }
}

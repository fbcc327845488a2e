package dev.ferrolux.bench;

import dev.ferrolux.api.render.client.RegistrationHandle;
import dev.ferrolux.bench.gl.BorrowedContext;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11C;

/** Times the toolbox beside plain LWJGL. Lives inside the game's class loader, and takes the game's folder. */
public final class ToolboxBenchmark implements Consumer<Path> {
    private static final int WARM_UP_FRAMES = 20;
    private static final int FRAMES = 41;
    private static final String SCENE = """
            {"camera": {"pos": [0, 68, 0], "pitch": 20},
             "fill": [{"from": [-16, 63, 0], "to": [16, 63, 32], "block": "minecraft:oak_planks"}]}""";
    private static final List<String> FIGURES =
            List.of("wall ms", "process CPU ms", "render thread ms", "render thread CPU ms");

    private final Stopwatch stopwatch = new Stopwatch();
    private Game game;
    private long threadNanos;
    private long wallNanos;

    @Override
    public void accept(Path folder) {
        try (Game started = Game.start(GameSettings.hidden(folder, 1280, 720))) {
            game = started;
            game.show(Scene.read(Files.writeString(folder.resolve("toolbox.json"), SCENE)));
            System.out.printf("%s, 1280 x 720, medians%n", GL11C.glGetString(GL11C.GL_RENDERER));
            compare("16 passes, 11 targets", new BloomChain());
            compare("100,000 instances, ring", new Swarm(100_000, Swarm.Storage.RING, true));
            compare("100,000 instances, own buffers", new Swarm(100_000, Swarm.Storage.OWN_BUFFERS, true));
            compare("The same, uploaded but not drawn", new Swarm(100_000, Swarm.Storage.OWN_BUFFERS, false));
        } catch (IOException e) {
            throw new LaunchException("the benchmark cannot run: " + e.getMessage(), e);
        }
    }

    /** Each frame draws the work both ways, so that a busy machine slows both alike. */
    private void compare(String name, Workload work) {
        List<double[]> ours = new ArrayList<>();
        List<double[]> plain = new ArrayList<>();
        GameListener timer = new GameListener() {
            private int[] expected;

            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget frame) {
                BorrowedContext.run(() -> {
                    start();
                    work.drawPlainly(frame);
                    plain.add(stop());
                });
                expected = frame.readColour().argb();
                game.renderer().clear(frame);
                game.renderer().drawLevel(frame, view);
                start();
            }

            @Override
            public void afterWorldHooks(LevelView view, FrameTarget frame) {
                ours.add(stop());
                requireSame(name, expected, frame.readColour().argb());
            }
        };
        RegistrationHandle handle = work.register();
        game.addListener(timer);
        IntStream.range(0, WARM_UP_FRAMES + FRAMES).forEach(frame -> game.frame(0));
        game.removeListener(timer);
        handle.close();
        System.out.printf("%n%-34s %9s %9s %7s%n", name, "toolbox", "plain", "ratio");
        for (int figure = 0; figure < FIGURES.size(); figure++) {
            double[] both = {median(ours, figure), median(plain, figure)};
            System.out.printf("  %-32s %9.2f %9.2f %7.2f%n", FIGURES.get(figure), both[0], both[1], both[0] / both[1]);
        }
    }

    private void start() {
        GL11C.glFinish();
        threadNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        stopwatch.start();
        wallNanos = System.nanoTime();
    }

    private double[] stop() {
        // The render thread is free once its last call returns, however long the GPU then takes.
        long held = System.nanoTime() - wallNanos;
        long busy = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - threadNanos;
        stopwatch.finishAndStop();
        FrameTime time = stopwatch.take();
        return new double[] {time.wall(), time.cpu(), held / 1e6, busy / 1e6};
    }

    private static void requireSame(String name, int[] expected, int[] actual) {
        long differing = IntStream.range(0, expected.length)
                .filter(i -> expected[i] != actual[i])
                .filter(i -> IntStream.of(0, 8, 16)
                        .anyMatch(at -> Math.abs((expected[i] >> at & 0xff) - (actual[i] >> at & 0xff)) > 2))
                .count();
        if (differing > 0) {
            throw new LaunchException(name + ": the two pictures differ in " + differing + " pixels");
        }
    }

    private static double median(List<double[]> frames, int figure) {
        return frames.stream()
                .skip(WARM_UP_FRAMES)
                .mapToDouble(it -> it[figure])
                .sorted()
                .toArray()[FRAMES / 2];
    }
}

package dev.ferrolux.cpubench;

import dev.ferrolux.sandbox.launcher.Launch;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.scene.SceneException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "./x bench-cpu", description = "Times Ferrolux on the game's render thread: see docs/performance.md.")
public final class Main implements Callable<Integer> {
    private static final Path ROOT = Path.of(System.getProperty("ferrolux.root"));
    /** Named, not linked: it has to be loaded inside the game. */
    private static final String FRAME_BENCHMARK = "dev.ferrolux.cpubench.FrameBenchmark";

    private static final String BLOCK_BENCHMARK = "dev.ferrolux.cpubench.BlockLightBenchmark";

    private enum Part {
        HANDLES,
        FRAMES,
        BLOCKS
    }

    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            description = "The world, camera and lights. Default: 1,024 moving, shadowed lights in a cave.")
    private Path sceneFile = ROOT.resolve("tests/scenes/bench/crowd-1024.json");

    @Option(
            names = "--only",
            paramLabel = "handles|frames|blocks",
            description = "Run one of the two usual parts, or time the built-in lights of the scene's blocks.")
    private Part only;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .execute(arguments));
    }

    /** Its own, so that no player's settings change the figures. */
    static Path gameDir() {
        return ROOT.resolve("build/cpu-bench-game");
    }

    @Override
    public Integer call() throws RunnerException {
        try {
            Scene scene = Scene.read(sceneFile);
            if (only == Part.BLOCKS) {
                System.setProperty("ferrolux.builtin.blocks", "on");
                play(BLOCK_BENCHMARK, scene);
                return ExitCode.OK;
            }
            if (scene.lights().isEmpty()) {
                throw new LaunchException(sceneFile + " has no lights to time");
            }
            if (only != Part.FRAMES) {
                timeHandles();
            }
            if (only != Part.HANDLES) {
                play(FRAME_BENCHMARK, scene);
            }
            return ExitCode.OK;
        } catch (LaunchException | SceneException e) {
            System.err.println("error: " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }

    private static void play(String benchmark, Scene scene) {
        List<Path> mods = List.of(ModJars.ferrolux(Loader.FABRIC), ModJars.sceneMod());
        new Launch(Loader.FABRIC, Side.CLIENT, gameDir(), mods).run(benchmark, scene);
    }

    private static void timeHandles() throws RunnerException {
        Runner jmh = new Runner(new OptionsBuilder()
                .include(HandleBenchmark.class.getName())
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build());
        System.out.printf("%-40s %9s %9s%n", "One call, ns (JMH)", "mean", "error");
        for (RunResult run : jmh.run()) {
            Result<?> result = run.getPrimaryResult();
            System.out.printf("%-40s %9.1f %9.1f%n", result.getLabel(), result.getScore(), result.getScoreError());
        }
        System.out.println();
    }
}

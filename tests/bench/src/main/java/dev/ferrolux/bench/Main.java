package dev.ferrolux.bench;

import dev.ferrolux.sandbox.launcher.Launch;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import dev.ferrolux.sandbox.scene.SceneException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** {@code ./x bench}. Exits with 1 if a scene could not be timed, and with 2 for bad usage. */
public final class Main {
    /** Named, not linked: it has to be loaded inside the game. */
    private static final String BENCHMARK = "dev.ferrolux.bench.Benchmark";

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(arguments));
    }

    /** Its own, so that no player's settings change the figures. */
    static Path gameDir() {
        return Path.of(System.getProperty("ferrolux.root"), "build", "bench-game");
    }

    private static int run(String[] arguments) {
        try {
            if (Options.parse(arguments).help) {
                CommandLine.usage(new Options(), System.out);
            } else {
                List<Path> mods = List.of(ModJars.ferrolux(Loader.FABRIC), ModJars.sceneMod());
                new Launch(Loader.FABRIC, Side.CLIENT, gameDir(), mods).run(BENCHMARK, arguments);
            }
            return ExitCode.OK;
        } catch (ParameterException e) {
            System.err.println(e.getMessage());
            e.getCommandLine().usage(System.err);
            return ExitCode.USAGE;
        } catch (LaunchException | SceneException e) {
            System.err.println("error: " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }
}

package dev.ferrolux.bench;

import dev.ferrolux.sandbox.launcher.Launch;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import java.nio.file.Path;
import java.util.List;

/** Runs a benchmark that has no options, given its class: {@code ./x bench-effects} and {@code ./x bench-toolbox}. */
public final class FixedMain {
    private FixedMain() {}

    public static void main(String[] arguments) {
        List<Path> mods = List.of(ModJars.ferrolux(Loader.FABRIC), ModJars.sceneMod());
        new Launch(Loader.FABRIC, Side.CLIENT, Main.gameDir(), mods)
                .run("dev.ferrolux.bench." + arguments[0], Main.gameDir());
        System.exit(0);
    }
}

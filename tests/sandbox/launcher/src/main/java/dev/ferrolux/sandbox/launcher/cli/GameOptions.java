package dev.ferrolux.sandbox.launcher.cli;

import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.Launch;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Showing;
import dev.ferrolux.sandbox.launcher.Side;
import dev.ferrolux.sandbox.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that {@code render} and {@code demo} share, and the launch that they describe. */
final class GameOptions {
    /** Named, not linked: it has to be loaded inside the game. */
    private static final String VIEWER = "dev.ferrolux.sandbox.player.Viewer";

    @Option(names = "--game", paramLabel = "VERSION", description = "The game's version. Default: ${DEFAULT-VALUE}.")
    private String game = GameVersion.BASE.toString();

    @Option(names = "--loader", paramLabel = "fabric|neoforge", description = "Whose jar to load. Default: fabric.")
    private Loader loader = Loader.FABRIC;

    @Option(names = "--backend", paramLabel = "gl|vulkan", description = "The graphics API. Default: gl.")
    private Backend backend = Backend.GL;

    @Option(names = "--stats", paramLabel = "FILE", description = "Write the last frame's light stats as JSON.")
    private Path stats;

    @Option(names = "--mod", paramLabel = "JAR", description = "Load another mod too. May be repeated.")
    private List<Path> otherMods = new ArrayList<>();

    @Option(
            names = "--game-dir",
            paramLabel = "FOLDER",
            defaultValue = "${sys:ferrolux.root}/build/game",
            description = "The game's folder, with config/ in it. Default: build/game.")
    private Path gameDir;

    /** Saves a frame of the scene as {@code picture}, or opens a window if that is null. */
    void show(Path sceneFile, Path picture) {
        GameVersion version = GameVersion.named(game);
        if (backend == Backend.VULKAN && !version.hasVulkan()) {
            throw new LaunchException("--backend vulkan: " + game + " has only OpenGL");
        }
        checkOutput("--out", picture);
        checkOutput("--stats", stats);
        Scene scene = Scene.read(sceneFile);

        List<Path> mods = new ArrayList<>(List.of(ModJars.ferrolux(version, loader), ModJars.sceneMod()));
        mods.addAll(otherMods);
        new Launch(version, loader, Side.CLIENT, gameDir, mods)
                .run(VIEWER, new Showing(scene, backend, gameDir, picture, stats));
    }

    private static void checkOutput(String option, Path file) {
        if (file != null && Files.isDirectory(file)) {
            throw new LaunchException(option + " " + file + " is a folder: name a file");
        }
    }
}

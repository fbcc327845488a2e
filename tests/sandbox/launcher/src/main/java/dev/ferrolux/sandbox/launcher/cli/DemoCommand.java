package dev.ferrolux.sandbox.launcher.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "demo",
        description = {
            "Shows a scene in a window.",
            "Fly with W, A, S, D, space and shift; drag to look; F8 shows the light stats."
        })
final class DemoCommand implements Runnable {
    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            defaultValue = "${sys:ferrolux.root}/tests/scenes/demo.json",
            description = "A scene file. Default: the built-in night scene.")
    private Path scene;

    @Option(names = "--out", paramLabel = "PNG", description = "Save one frame instead of opening a window.")
    private Path picture;

    @Mixin
    private GameOptions options;

    @Override
    public void run() {
        options.show(scene, picture);
    }
}

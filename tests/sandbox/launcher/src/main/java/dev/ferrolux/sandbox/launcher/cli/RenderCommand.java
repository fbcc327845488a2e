package dev.ferrolux.sandbox.launcher.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draws one frame of a scene with a release jar in the stand-in game.")
final class RenderCommand implements Runnable {
    @Parameters(paramLabel = "SCENE", description = "A scene file: see docs/scenes.md.")
    private Path scene;

    @Option(names = "--out", paramLabel = "PNG", required = true, description = "Where to save the frame.")
    private Path picture;

    @Mixin
    private GameOptions options;

    @Override
    public void run() {
        options.show(scene, picture);
    }
}

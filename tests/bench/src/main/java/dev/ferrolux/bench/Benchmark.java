package dev.ferrolux.bench;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.scene.Scene;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL11C;

/** Runs the scenes of a command line in one game. Lives inside the game's class loader. */
public final class Benchmark implements Consumer<String[]> {
    @Override
    public void accept(String[] arguments) {
        Options options = Options.parse(arguments);
        List<Scene> scenes = options.scenes.stream().map(Scene::read).toList();
        Scene first = scenes.getFirst();
        try (Game game = Game.start(GameSettings.hidden(Main.gameDir(), first.width(), first.height())
                .on(options.backend))) {
            // A frame of the menus, in which Ferrolux adopts the context.
            game.frame(0);
            FerroluxRenderSystem.setQuality(RenderQuality.valueOf(options.quality.name()));
            System.err.printf(
                    "%s, OpenGL %s, %d CPU threads%n",
                    GL11C.glGetString(GL11C.GL_RENDERER),
                    GL11C.glGetString(GL11C.GL_VERSION),
                    Runtime.getRuntime().availableProcessors());
            for (Scene scene : scenes) {
                Result result = measure(game, scene, options);
                System.out.println(options.json ? JsonReport.of(result) : TableReport.of(result));
            }
        }
    }

    private static Result measure(Game game, Scene scene, Options options) {
        try (SceneRun run = new SceneRun(game, scene, options)) {
            return run.measure();
        } catch (IllegalArgumentException e) {
            throw new LaunchException(scene.file() + ": " + e.getMessage(), e);
        }
    }
}

package dev.ferrolux.ingame.picture;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightWork;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.reference.Light;
import dev.ferrolux.reference.UnlitFrame;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.DepthFormat;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import dev.ferrolux.sandbox.scene.Scene;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Takes {@link Shot}s of the scene on a stage. */
record Studio(Stage stage) {
    static Scene benchmarkScene(String name) {
        return Scene.read(Path.of(System.getProperty("ferrolux.root"), "tests/scenes/bench", name + ".json"));
    }

    /** Shows the sketch, and takes the first frame in which its lights are complete. */
    Shot shoot(Sketch sketch) {
        stage.show(sketch.toString());
        return settled();
    }

    Shot settled() {
        // Waiting for blocks can take many frames, which cost little when they are tiny.
        Scene scene = stage.scene();
        int shrink = Math.ceilDiv(scene.width(), 80);
        stage.game().resize(scene.width() / shrink, scene.height() / shrink);
        stage.settle();
        stage.game().resize(scene.width(), scene.height());
        return frame();
    }

    /** Takes the frame after a tick, in which camera, lights and blocks have all just moved. */
    Shot inMotion() {
        settled();
        stage.tick();
        stage.frame(0.5f);
        stage.tick();
        return frame();
    }

    Shot frame() {
        Exposure exposure = new Exposure(stage.game());
        stage.game().addListener(exposure);
        try {
            stage.frame();
        } finally {
            stage.game().removeListener(exposure);
        }
        return new Shot(
                exposure.unlit,
                exposure.lit,
                Light.all(
                        stage.scene().lights(),
                        stage.game().time(),
                        stage.game().camera()));
    }

    /** Of the next frame. */
    LightWork work() {
        CompletableFuture<LightWork> work = FerroluxLights.lights().measureWork();
        stage.frame();
        return work.resultNow();
    }

    /** The textures' own colours, which the real game never hands out. */
    Picture trueAlbedo(Shot shot) {
        UnlitFrame frame = shot.frame();
        try (FrameTarget target =
                new FrameTarget(stage.game().window().gl(), frame.width(), frame.height(), DepthFormat.D32F)) {
            stage.game().renderer().drawAlbedo(target, frame.view());
            return Picture.of(target);
        }
    }

    private static final class Exposure implements GameListener {
        private final Game game;
        private UnlitFrame unlit;
        private Picture lit;

        Exposure(Game game) {
            this.game = game;
        }

        @Override
        public void beforeWorldHooks(LevelView view, FrameTarget target) {
            unlit = UnlitFrame.read(
                    view, target, game.renderer(), game.window().gl().zeroToOne());
        }

        @Override
        public void afterWorldHooks(LevelView view, FrameTarget target) {
            lit = Picture.of(target);
        }
    }
}

package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.renderpearl.backend.vulkan.VulkanCommandEncoder;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.launcher.Loader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole games under validation, which also reports what is destroyed while in use, or is left at the end. */
class VulkanLifetimeTest {
    private static final int FRAMES = 1000;

    @Test
    void aThousandFramesWithResizesAndAShutdown() {
        try (GameProcess process = new GameProcess(GameSetup.of(Loader.NEOFORGE).onVulkan())) {
            long litFrames = process.call(() -> playAndQuit(Stage.current()));
            assertEquals(List.of(), process.complaints());
            assertTrue(litFrames >= FRAMES, "frames with lights: " + litFrames);
        }
    }

    /** The engine is closed while the GPU has yet to run its command buffers. */
    @Test
    void aFaultWithAFrameInFlight(@TempDir Path folder) throws Exception {
        Path game = Jars.gameWithout(VulkanCommandEncoder.class, "signalSemaphore", folder);
        try (GameProcess process =
                new GameProcess(GameSetup.of(Loader.FABRIC).onVulkan().withGameClassesFrom(game))) {
            double changed = process.call(() -> {
                Stage stage = Stage.current();
                stage.show(Yard.SCENE);
                Yard.play(stage, 3, () -> {});
                double share = WorldHookProbe.shareChanged(stage);
                stage.game().close();
                return share;
            });
            assertEquals(0, changed);
            List<String> complaints = process.complaints();
            assertEquals(1, complaints.size(), complaints.toString());
            assertTrue(
                    complaints.getFirst().matches(".*Ferrolux turned off.*signalSemaphore.*"), complaints.getFirst());
        }
    }

    /** Nothing reads a frame back between the changes, so each comes with a frame in flight. */
    private static long playAndQuit(Stage stage) throws Exception {
        Game game = stage.game();
        Path pack = Path.of(System.getProperty("ferrolux.root"), "tests/examples/sky-pack");
        stage.show(Yard.SCENE.replace("\"day_time\"", "\"packs\": [\"" + pack + "\"], \"day_time\""));
        game.resize(48, 27);
        stage.settle();
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % 250 == 0) {
                game.link().run("vfx playat example:summoning 0 64 2", line -> {});
            }
            if (frame % 25 == 0) {
                game.setBlock(0, 64, 0, frame % 2 == 0 ? "minecraft:stone" : "minecraft:air");
            }
            if (frame % 50 < 2) {
                game.resize(32 + frame % 37, 18 + frame % 23);
            }
            if (frame % 300 == 299) {
                game.replaceMainTarget();
                game.setTexturesWrapped(frame == 299);
            }
            if (frame % 3 == 0) {
                stage.tick();
            }
            stage.frame(frame % 3 / 3f);
        }
        long litFrames = FerroluxLights.lights().stats().renderedFrames();
        game.close();
        return litFrames;
    }
}

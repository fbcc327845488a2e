package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.harness.gl.GlCall;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL11C;

/** The game deletes and remakes its textures, and GL may give the new ones the old names. */
@InGame
class TargetsTest {
    @ParameterizedTest
    @CsvSource({"640, 360, 0.15", "161, 97, 0.15", "180, 320, 0.15", "700, 9, 0.005", "1, 1, 0"})
    void theFirstFrameAfterAResizeIsRight(int width, int height, double leastLit, Stage stage) {
        Picture original = Yard.photograph(stage);
        stage.game().resize(width, height);
        stage.frame();
        Picture resized = stage.picture();
        stage.game().resize(Stage.WIDTH, Stage.HEIGHT);
        stage.frame();
        stage.picture().assertSameAs(original);

        stage.reset();
        stage.show(Yard.SCENE);
        stage.game().resize(width, height);
        stage.settle();
        assertTrue(WorldHookProbe.shareChanged(stage) >= leastLit);
        resized.assertSameAs(stage.picture());
    }

    @Test
    void aReplacedTargetOfTheSameSizeIsLit(Stage stage) {
        Picture original = Yard.photograph(stage);
        for (int round = 0; round < 3; round++) {
            stage.game().replaceMainTarget();
            // Every other round, the new target cannot get the old one's names back.
            int squatter = round % 2 == 0 ? GL11C.glGenTextures() : 0;
            stage.game().replaceMainTarget();
            stage.frame();
            stage.picture().assertSameAs(original);
            GL11C.glDeleteTextures(squatter);
        }
    }

    @Test
    void draggingTheWindowLeaksNothing(Stage stage) {
        Yard.photograph(stage);
        Runnable drag = () -> {
            for (int step = 6; step >= 0; step--) {
                stage.game().resize(Stage.WIDTH + 10 * step, Stage.HEIGHT + 7 * step);
                stage.frame();
            }
        };
        drag.run();
        long bytes = FerroluxLights.lights().diagnostics().gpuBytes();
        List<GlCall> calls = stage.gl().record(drag);
        assertTrue(calls.stream().anyMatch(GlCall::isDraw));
        for (String kind : List.of("Textures", "Framebuffers", "Renderbuffers", "Buffers")) {
            assertEquals(
                    objects(calls, "glGen" + kind) + objects(calls, "glCreate" + kind),
                    objects(calls, "glDelete" + kind),
                    kind);
        }
        assertEquals(bytes, FerroluxLights.lights().diagnostics().gpuBytes());
    }

    private static int objects(List<GlCall> calls, String function) {
        return calls.stream()
                .filter(call -> call.name().equals(function))
                .mapToInt(call -> call.intArgument(0))
                .sum();
    }
}

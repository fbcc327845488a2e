package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** With nothing to draw, Ferrolux makes no GL call and the frame is bit for bit the game's own. */
@InGame
class NoLightsTest {
    @Test
    void inTheMenus(Stage stage) {
        assertEquals(List.of(), stage.gl().record(() -> Yard.play(stage, 2, () -> {})));
    }

    @Test
    void inAWorldThatNeverHadALight(Stage stage) {
        assertEquals(List.of(), stage.gl().record(() -> {
            stage.show(Yard.SCENE);
            stage.lights().close();
            assertUntouched(stage);
            stage.game().resize(200, 100);
            assertUntouched(stage);
        }));
    }

    @Test
    void afterTheLastLightIsClosed(Stage stage) {
        Yard.photograph(stage);
        stage.lights().close();
        // This frame may still free the lights' memory.
        assertEquals(0, WorldHookProbe.shareChanged(stage));
        assertUntouched(stage);
    }

    @Test
    void whileEveryLightIsOutOfView(Stage stage) {
        Yard.photograph(stage);
        stage.game().setCamera(new CameraPose(new Vector3d(0.5, 69, -25), 180, 0));
        assertUntouched(stage);
    }

    private static void assertUntouched(Stage stage) {
        assertEquals(List.of(), stage.gl().record(() -> {
            stage.game().setBlock(0, 64, 0, "minecraft:stone");
            Yard.play(stage, 2, () -> {});
            assertEquals(0, WorldHookProbe.shareChanged(stage));
        }));
    }
}

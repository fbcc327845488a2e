package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.scene.Scene;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@InGame
class DemoTest {
    @Test
    void theDemoIsLitByAllItsLights(Stage stage) {
        Scene demo = Scene.read(Path.of(System.getProperty("ferrolux.root"), "tests/scenes/demo.json"));
        stage.show(demo);
        stage.game().resize(Stage.WIDTH, Stage.HEIGHT);
        Yard.photographAgain(stage);
        long held = demo.entities().stream()
                .filter(entity -> entity.holding() != null)
                .count();
        assertEquals(
                demo.lights().size() + held, FerroluxLights.lights().stats().rendered());
    }
}

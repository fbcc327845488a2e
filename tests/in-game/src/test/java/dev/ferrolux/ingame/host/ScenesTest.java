package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.scene.Scene;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How a scene file's lights reach Ferrolux. */
@InGame
class ScenesTest {
    @Test
    void budgetsGrowToFitTheScene(Stage stage) {
        String lights = IntStream.range(0, 600)
                .mapToObj(i -> """
                        {"shape": "point", "pos": [%d, 65, %d], "radius": 2, "shadows": {"mode": "world"}}""".formatted(i % 30, i / 30))
                .collect(Collectors.joining(","));
        stage.show("{\"size\": [64, 36], \"camera\": {\"pos\": [15, 70, 0]}, \"lights\": [" + lights + "]}");
        stage.settle();
        LightStats stats = FerroluxLights.lights().stats();
        assertEquals(600, stats.rendered());
        assertEquals(600, stats.shadowed());
    }

    @Test
    void theDemoIsLitByAllItsLights(Stage stage) {
        Scene demo = Scene.read(Path.of(System.getProperty("ferrolux.root"), "tests/scenes/demo.json"));
        stage.show(demo);
        stage.game().resize(Stage.WIDTH, Stage.HEIGHT);
        Yard.photographAgain(stage);
        assertEquals(demo.lights().size(), FerroluxLights.lights().stats().rendered());
    }
}

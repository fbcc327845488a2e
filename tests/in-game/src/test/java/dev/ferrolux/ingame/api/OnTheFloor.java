package dev.ferrolux.ingame.api;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightService;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests that start on the {@link Floor}. */
@InGame
abstract class OnTheFloor {
    Floor floor;
    LightService lights;

    @BeforeEach
    void join(Stage stage) {
        floor = new Floor(stage);
        lights = FerroluxLights.lights();
    }
}

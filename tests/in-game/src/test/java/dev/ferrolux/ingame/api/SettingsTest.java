package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @Test
    void theFileAndThePropertiesRuleTheGameAndASavedChangeApplies(@TempDir Path gameDir) throws IOException {
        Path file = Files.createDirectories(gameDir.resolve("config")).resolve("ferrolux.properties");
        Files.writeString(file, "lights.maxVisible=2\nlights.maxShadowed=2\nquality=low\n");
        GameSetup setup = GameSetup.of(Loader.NEOFORGE)
                .withProperties("ferrolux.lights.maxShadowed=1", "ferrolux.lights.worldShadowRefreshTicks=0");
        try (GameProcess game = new GameProcess(setup, gameDir)) {
            assertEquals("false LOW 2 1", game.call(() -> {
                boolean early = FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS)
                        .available();
                Floor floor = new Floor(Stage.current());
                for (int i = 0; i < 4; i++) {
                    floor.add(Floor.searchlight());
                }
                floor.settled();
                BlockTest.buildUnannouncedWall(floor);
                for (int tick = 0; tick < 45; tick++) {
                    assertTrue(floor.after(1).at(2, 0.5) > 0, "blocks were read again, with the refresh off");
                }
                return early + " " + inForce();
            }));

            Files.writeString(file, "lights.maxVisible=3\n");
            assertEquals("HIGH 3 1", game.call(() -> {
                while (FerroluxLights.lights().budget().maxVisible() != 3) {
                    Thread.sleep(20);
                }
                return inForce();
            }));
            assertEquals(List.of(), game.complaints());
        }
    }

    private static String inForce() {
        Stage.current().settle();
        return FerroluxRenderSystem.quality() + " "
                + FerroluxLights.lights().stats().rendered() + " "
                + FerroluxLights.lights().stats().shadowed();
    }
}

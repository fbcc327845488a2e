package dev.ferrolux.ingame.picture;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.sandbox.scene.Scene;
import dev.ferrolux.sandbox.world.CameraPose;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ferrolux against the brute-force reference, at the size for which the error is promised. */
class AgreementTest extends InTheStudio {
    private static final String FULL_SIZE = "size: [1280, 720]";

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void inRandomWorlds(long seed) {
        stage.show(RandomWorld.of(seed).with(FULL_SIZE).toString());
        studio.inMotion().assertMatchesReference();
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"flashlight", "flight-256", "crowd-1024"})
    void inTheBuiltInWorld(String name) {
        stage.show(Studio.benchmarkScene(name).withSize(1280, 720));
        studio.inMotion().assertMatchesReference();
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"forest-16", "cavern-128"})
    @EnabledIfEnvironmentVariable(named = "FERROLUX_DATA", matches = ".+")
    void onARealRegion(String name) {
        stage.show(Scene.read(Path.of(System.getenv("FERROLUX_DATA")).resolveSibling("scenes/" + name + ".json")));
        studio.inMotion().assertMatchesReference();
    }

    @Test
    void inTheVeryFirstFrameOfSmallLightsAndAfterACut() {
        stage.show(RandomWorld.of(6).with(FULL_SIZE).toString());
        studio.frame().assertMatchesReference();

        stage.ticks(13);
        stage.game().setCamera(new CameraPose(new Vector3d(0.3, 72, 0.4), 40, 70));
        studio.frame().assertMatchesReference();
    }

    @Test
    void butNotWithAFrameThatIsOneTickOld() {
        Shot old = studio.shoot(new Sketch(0, 70, 0, "pitch: 90")
                .fill(-8, 63, -8, 8, 63, 8, "sand")
                .block(0, 64, 0, "stone")
                .light(2.5, 65.5, 0.5, "radius: 10, circle: {radius: 0.5, period_ticks: 30}, " + Sketch.SHADOWS));
        stage.tick();
        Shot now = studio.frame();
        Shot lagging = new Shot(now.frame(), old.lit(), now.lights());
        AssertionError refusal = assertThrows(AssertionError.class, lagging::assertMatchesReference);
        assertTrue(refusal.getMessage().startsWith("mean error"), refusal.getMessage());
    }
}

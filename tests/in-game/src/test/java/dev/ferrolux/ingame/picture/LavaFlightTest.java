package dev.ferrolux.ingame.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightStats;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.host.Chat;
import dev.ferrolux.sandbox.world.CameraPose;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The built-in lights of placed blocks, in a flight towards a real region's lava lake. */
@EnabledIfEnvironmentVariable(named = "FERROLUX_DATA", matches = ".+")
class LavaFlightTest extends InTheStudio {
    private static final int TICKS = 80;
    private static final int TICKS_PER_SHOT = 8;

    @AfterEach
    void restoreTheDefault() throws CommandSyntaxException {
        Chat.ask(stage, "ferrolux lights blocks off");
    }

    /** A light can pop only if it is late, or if a budget has no room for it. */
    @Test
    void everyLightIsWithinTheBudgetsAndThereInTime() {
        Path region = Path.of(System.getenv("FERROLUX_DATA"), "overworld.mca").toAbsolutePath();
        stage.show("""
                {"size": [160, 90], "region": %s, "day_time": 18000, "commands": ["ferrolux lights blocks on"],
                 "camera": {"pos": [112, -50, 176], "yaw": 90, "pitch": 12, "velocity": [-1.1, 0, 0]}}""".formatted(new JsonPrimitive(region.toString())));
        stage.settle();
        Map<CameraPose, Picture> inFlight = new LinkedHashMap<>();
        for (int tick = 1; tick <= TICKS; tick++) {
            stage.tick();
            stage.frame();
            LightStats stats = FerroluxLights.lights().stats();
            assertEquals(stats.visible(), stats.shadowed(), stats.toString());
            if (tick % TICKS_PER_SHOT == 0) {
                inFlight.put(stage.game().camera(), stage.picture());
            }
        }
        double mostLit = 0;
        for (Map.Entry<CameraPose, Picture> flown : inFlight.entrySet()) {
            stage.game().setCamera(flown.getKey());
            stage.settle();
            Shot atRest = studio.frame();
            flown.getValue().assertCloseTo(atRest.lit(), 2, 0.005);
            mostLit = Math.max(mostLit, atRest.lit().shareDifferingFrom(atRest.unlit(), 8));
        }
        assertTrue(mostLit > 0.2, "the lava lights only " + mostLit + " of the picture");
    }
}

package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.sandbox.launcher.Loader;
import org.junit.jupiter.api.Test;

/** The lantern mod, which is built against the API jar alone, beside each loader's release jar. */
abstract class ExampleModTest extends OnTheFloor {
    private static final int SCANCODE_L = 15;

    @InGame(
            loader = Loader.FABRIC,
            mods = {"lantern", "prism"})
    static class OnFabricTest extends ExampleModTest {}

    @InGame(
            loader = Loader.NEOFORGE,
            mods = {"lantern", "prism"})
    static class OnNeoForgeTest extends ExampleModTest {}

    @Test
    void addsMovesAndClosesALightOnTheTerrain() {
        floor.after(1).assertDark();
        floor.game().pressKey(SCANCODE_L);
        floor.after(1);
        assertEquals(1, lights.size());

        // The flame starts east of the player and goes round in 80 ticks.
        assertTrue(floor.after(6).centreX() > 1);
        floor.after(31);
        assertTrue(floor.after(1).centreX() < -1);

        floor.rejoin();
        floor.after(1);
        assertTrue(floor.after(6).total() > 0, "it is lit again in the next level");

        floor.game().pressKey(SCANCODE_L);
        floor.after(1);
        assertEquals(0, lights.size());
        floor.after(4).assertDark();
    }
}

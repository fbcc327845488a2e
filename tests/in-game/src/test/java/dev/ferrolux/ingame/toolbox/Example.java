package dev.ferrolux.ingame.toolbox;

import dev.ferrolux.ingame.harness.Stage;

/** The examples of the prism mod, in the order of their keys. */
public enum Example {
    GRADE,
    BLOOM,
    FOG,
    RUNES,
    TRAILS;

    private static final int SCANCODE_1 = 30;

    /** Takes a tick. */
    public void toggle(Stage stage) {
        stage.game().pressKey(SCANCODE_1 + ordinal());
        stage.tick();
    }
}

package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.*;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;

@InGame
class DriverProfileTest extends GlProfileContract {
    @Test
    void theDriverIsNewerThanMacosAndClipsDepthFromZero(Stage stage) {
        assertTrue(GL.getCapabilities().OpenGL43);
        assertTrue(stage.game().window().gl().zeroToOne());
    }
}

package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.*;

import dev.ferrolux.ingame.harness.GlProfile;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;

@InGame(gl = GlProfile.MACOS)
class MacosProfileTest extends GlProfileContract {
    @Test
    void theDriverIs41AndClipsDepthFromMinusOne(Stage stage) {
        assertTrue(GL.getCapabilities().OpenGL41);
        assertFalse(GL.getCapabilities().OpenGL42);
        assertFalse(stage.game().window().gl().zeroToOne());
        assertEquals(0, stage.gl().getFunctionAddress("glClipControl"));
    }
}

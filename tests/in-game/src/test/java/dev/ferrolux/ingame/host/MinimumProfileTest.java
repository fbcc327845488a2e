package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.*;

import dev.ferrolux.ingame.harness.GlProfile;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.JNI;

@InGame(gl = GlProfile.MINIMUM)
class MinimumProfileTest extends GlProfileContract {
    @Test
    void theDriverIs33WithComputeListedAndTheSmallestLimits(Stage stage) {
        assertFalse(GL.getCapabilities().OpenGL40);
        assertTrue(GL.getCapabilities().GL_ARB_compute_shader);
        int[] limit = new int[1];
        JNI.callPV(GL33C.GL_MAX_3D_TEXTURE_SIZE, limit, stage.gl().getFunctionAddress("glGetIntegerv"));
        assertEquals(256, limit[0]);
    }
}

package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.harness.gl.GlCall;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.system.JNI;

/** Misbehaves on purpose, to show that the checks of Ferrolux's GL use can fail. */
@InGame
class DetectorsTest {
    @Test
    void stateThatIsNotPutBackIsNamed(Stage stage) {
        stage.hostileGl().around(() -> {
            glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
            glBindSampler(3, 0);
        });
        assertEquals(
                List.of("unpack row length", "sampler on unit 3"),
                stage.hostileGl().takeChanges().stream()
                        .map(change -> change.split(" went ")[0])
                        .toList());
    }

    @Test
    void aGlErrorFailsTheTest(Stage stage) {
        glEnable(GL_TRIANGLES);
        assertTrue(assertThrows(AssertionError.class, stage::reset).getMessage().contains("GL error 0x500"));
    }

    @Test
    void aWaitIsSeen(Stage stage) {
        StallDetector detector = new StallDetector();
        stage.gl().watch(detector, () -> JNI.callV(stage.gl().getFunctionAddress("glFinish")));
        assertEquals(List.of("glFinish waits for the GPU"), detector.stalls());
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 4", "3, 0"})
    void aRingOfBuffersMustBeLongerThanTheFramesInFlight(int ring, int rewrites, Stage stage) {
        int[] buffers = new int[ring];
        glGenBuffers(buffers);
        RewriteDetector detector = new RewriteDetector();
        stage.hostileGl().around(() -> {
            for (int frame = 0; frame < 6; frame++) {
                glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffers[frame % ring]);
                detector.accept(new GlCall("glBufferSubData", new long[] {GL_UNIFORM_BUFFER}));
                detector.accept(new GlCall("glDrawArrays", new long[0]));
                detector.endFrame();
            }
        });
        stage.hostileGl().takeChanges();
        glDeleteBuffers(buffers);
        assertEquals(rewrites, detector.rewrittenBuffers().size());
    }
}

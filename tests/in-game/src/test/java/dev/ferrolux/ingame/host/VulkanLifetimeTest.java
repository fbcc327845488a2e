package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.renderpearl.backend.vulkan.VulkanCommandEncoder;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Validation reports what is destroyed while in use, or is left at the end. */
class VulkanLifetimeTest {
    /** The engine is closed while the GPU has yet to run its command buffers. */
    @Test
    void aFaultWithAFrameInFlight(@TempDir Path folder) throws Exception {
        Path game = Jars.gameWithout(VulkanCommandEncoder.class, "signalSemaphore", folder);
        try (GameProcess process =
                new GameProcess(GameSetup.of(Loader.FABRIC).onVulkan().withGameClassesFrom(game))) {
            double changed = process.call(() -> {
                Stage stage = Stage.current();
                stage.show(Yard.SCENE);
                Yard.play(stage, 3, () -> {});
                double share = WorldHookProbe.shareChanged(stage);
                stage.game().close();
                return share;
            });
            assertEquals(0, changed);
            List<String> complaints = process.complaints();
            assertEquals(1, complaints.size(), complaints.toString());
            assertTrue(
                    complaints.getFirst().matches(".*Ferrolux turned off.*signalSemaphore.*"), complaints.getFirst());
        }
    }
}

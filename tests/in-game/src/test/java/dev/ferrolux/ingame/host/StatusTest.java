package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.GameLog;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL11C;

class StatusTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FABRIC   | fabricloader 0.19.3, fabric-api 0.165.2
            NEOFORGE | neoforge 26.3.0.101
            """)
    void namesTheVersionsTheDriverAndWhatWorks(Loader loader, String loaderVersions) {
        GameProcess.shared(GameSetup.of(loader)).call(() -> {
            Stage stage = Stage.current();
            try {
                Yard.photograph(stage);
                List<String> lines = Chat.ask(stage, "ferrolux status");
                String all = String.join("\n", lines);
                assertTrue(
                        lines.getFirst().matches("Versions: ferrolux [\\d.]+, minecraft 26.3, " + loaderVersions), all);
                assertTrue(all.contains("Java " + System.getProperty("java.version")), all);
                assertTrue(all.contains("Back end: OpenGL"), all);
                assertTrue(all.contains(GL11C.glGetString(GL11C.GL_RENDERER)), all);
                assertTrue(all.contains(GL11C.glGetString(GL11C.GL_VERSION)), all);
                assertTrue(all.contains("Lights: 4 active, 4 drawn of at most 512, 3 shadowed of at most 128"), all);
                assertTrue(lines.stream().anyMatch(line -> line.matches(".*dynamic lights.*effects: on")), all);
                assertEquals(
                        "[INFO] ferrolux - " + lines.getLast(), GameLog.lines().getLast());
                return null;
            } finally {
                stage.reset();
            }
        });
    }
}

package dev.ferrolux.ingame.host;

import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.GlProfile;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import org.junit.jupiter.api.Test;

class SamePictureTest {
    private final GameSetup usual = GameSetup.of(Loader.FABRIC);

    @Test
    void onBothLoaders() {
        yardIn(GameSetup.of(Loader.NEOFORGE), false).assertSameAs(yardIn(usual, false));
    }

    @Test
    void whenNeoForgeWrapsTheTextures() {
        yardIn(GameSetup.of(Loader.NEOFORGE), true).assertSameAs(yardIn(usual, false));
    }

    @Test
    void onTheSmallestDriver() {
        yardIn(usual.withGl(GlProfile.MINIMUM), false).assertCloseTo(yardIn(usual, false), 1, 0);
    }

    /** Without clip control, depth is rounded on its way through -1..1, which moves a few shadow edges. */
    @Test
    void onMacos() {
        yardIn(usual.withGl(GlProfile.MACOS), false).assertCloseTo(yardIn(usual, false), 2, 0.005);
    }

    private static Picture yardIn(GameSetup setup, boolean wrapped) {
        return GameProcess.shared(setup).call(() -> {
            Stage stage = Stage.current();
            try {
                stage.game().setTexturesWrapped(wrapped);
                return Yard.photograph(stage);
            } finally {
                stage.reset();
            }
        });
    }
}

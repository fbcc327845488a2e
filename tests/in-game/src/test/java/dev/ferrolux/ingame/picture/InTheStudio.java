package dev.ferrolux.ingame.picture;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import org.junit.jupiter.api.BeforeEach;

/** The base of tests that judge pictures. */
@InGame
abstract class InTheStudio {
    Stage stage;
    Studio studio;

    @BeforeEach
    void enter(Stage current) {
        stage = current;
        studio = new Studio(current);
    }
}

package dev.ferrolux.versions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.launcher.GameVersion;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each release jar, in its own version of the game, against the base version's jar for Fabric. */
class EveryJarTest {
    private static Tour expected;

    @BeforeAll
    static void takeTheBaseVersionsTour() {
        expected = tour(GameSetup.of(GameVersion.BASE, Loader.FABRIC));
        assertTrue(expected.filteredYard().shareDifferingFrom(expected.yard(), 8) > 0.3, "the post passes must show");
    }

    static Stream<Arguments> otherJars() {
        return Stream.of(GameVersion.values())
                .flatMap(game -> Stream.of(Loader.values())
                        .filter(loader -> game != GameVersion.BASE || loader != Loader.FABRIC)
                        .map(loader -> Arguments.of(game, loader)));
    }

    /** A version's two jars share all graphics code, so one of them can show its Vulkan half. */
    @ParameterizedTest
    @MethodSource("otherJars")
    void givesTheSamePictureAndAnswers(GameVersion game, Loader loader) {
        GameSetup setup = GameSetup.of(game, loader);
        Tour tour = tour(game.hasVulkan() && loader == Loader.NEOFORGE ? setup.onVulkan() : setup);

        assertTrue(tour.versions().contains("minecraft " + game + ","), tour.versions());
        assertEquals(List.of("vfx play tour:veil"), tour.suggestions());
        assertEquals(1, tour.sounds());
        assertFalse(tour.liveView().isEmpty(), "F8 shows nothing");
        assertAlike(expected.yard(), tour.yard());
        assertAlike(expected.filteredYard(), tour.filteredYard());
        assertAlike(expected.foggyPool(), tour.foggyPool());
    }

    private static void assertAlike(Picture expected, Picture actual) {
        actual.assertCloseTo(expected, 2, 0.005);
    }

    private static Tour tour(GameSetup setup) {
        try (GameProcess process = new GameProcess(setup.withMod(ModJars.named("prism")))) {
            Tour tour = process.call(Tour::take);
            assertEquals(
                    List.of(),
                    process.complaints().stream()
                            .filter(line -> !line.startsWith("Playing "))
                            .toList());
            return tour;
        }
    }
}

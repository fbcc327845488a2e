package dev.ferrolux.ingame.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.lwjgl.system.MemoryUtil;

/** Whole games of random play under {@code -Xcheck:jni}. {@code ./x soak} runs the long form. */
class SoakTest {
    private static final String LONG_FORM = "ferrolux.soak.frames";
    private static final GameSetup NEOFORGE = GameSetup.of(Loader.NEOFORGE);
    private static final int LEAST_ROUNDS = 4;
    private static final long MIB = 1 << 20;

    /** On Vulkan, wgpu keeps as many command pools and blocks of memory as its busiest frames needed. */
    private static final int POOLED_OBJECTS = 24;

    /** Complaints about native code go to the game's log, and a full collection leaves no garbage standing. */
    private static final String[] JVM_OPTIONS = {
        "-Xcheck:jni", "-XX:+DisplayVMOutputToStderr", "-XX:MarkSweepDeadRatio=0"
    };

    @Test
    void onOpenGl() {
        assertFlat(soak(NEOFORGE, Integer.getInteger(LONG_FORM, 400)), 0);
    }

    @Test
    @EnabledIfSystemProperty(named = LONG_FORM, matches = ".+")
    void onVulkan() {
        assertFlat(soak(NEOFORGE.onVulkanUnvalidated(), Integer.getInteger(LONG_FORM) / 5), POOLED_OBJECTS);
    }

    /** Validation also reports what is destroyed while in use, or is left at the end. */
    @Test
    void onVulkanUnderValidation() {
        assertFlat(soak(NEOFORGE.onVulkan(), 1000), POOLED_OBJECTS);
    }

    @InGame
    static class HoldingsTest {
        @Test
        void leaksShow(Stage stage) {
            Holdings before = Holdings.of(stage);
            long block = MemoryUtil.nmemAlloc(256 * MIB);
            byte[] array = new byte[64 << 20];
            Holdings after = Holdings.of(stage);
            MemoryUtil.nmemFree(block);
            assertTrue(after.nativeBytes() - before.nativeBytes() > 128 * MIB, before + " to " + after);
            assertTrue(after.heapBytes() - before.heapBytes() > array.length / 2, before + " to " + after);
            assertTrue(before.gpuObjects() > 0);
        }
    }

    private static List<Holdings> soak(GameSetup setup, int frames) {
        int count = Math.max(LEAST_ROUNDS, frames / 2500);
        try (GameProcess game = new GameProcess(setup.withMod(ModJars.named("render-mods"))
                .withMod(ModJars.named("prism"))
                .withMore(JVM_OPTIONS)
                .withMore(frames > 1000 ? "-XX:TieredStopAtLevel=4" : GameProcess.SHORT_LIVED))) {
            List<Holdings> rounds = new ArrayList<>();
            while (rounds.size() < count) {
                // A short run has not made all that is made on first use, so its second half repeats its first.
                int seed = count > LEAST_ROUNDS ? rounds.size() : rounds.size() % (count / 2);
                rounds.add(game.call(() -> {
                    new RandomPlay(Stage.current(), seed).play(Math.ceilDiv(frames, count));
                    return Holdings.of(Stage.current());
                }));
                System.out.printf("round %d of %d: %s%n", rounds.size(), count, rounds.getLast());
            }
            long litViews = game.call(() -> {
                long views = FerroluxLights.lights().stats().renderedFrames();
                Stage.current().game().close();
                return views;
            });
            // The Nether and the End have no sky to draw on.
            assertEquals(
                    List.of(),
                    game.complaints().stream()
                            .filter(line -> !line.contains("there is no sky"))
                            .toList());
            assertTrue(litViews > 0.9 * frames, "views with lights: " + litViews);
            return rounds;
        }
    }

    private static void assertFlat(List<Holdings> rounds, int spareObjects) {
        // In a short run, Mesa and the JVM are compiling to the end.
        assertFlat("native memory", rounds, Holdings::nativeBytes, (rounds.size() < 20 ? 32 : 8) * MIB);
        assertFlat("Java heap", rounds, Holdings::heapBytes, MIB);
        assertFlat("GPU objects", rounds, Holdings::gpuObjects, spareObjects);
    }

    /** Drivers and the JVM go on compiling for a while, so the first half of the run sets the level. */
    private static void assertFlat(String what, List<Holdings> rounds, ToLongFunction<Holdings> amount, long slack) {
        long level = rounds.subList(0, rounds.size() / 2).stream()
                .mapToLong(amount)
                .max()
                .orElseThrow();
        assertTrue(amount.applyAsLong(rounds.getLast()) <= level + slack, what + " grew: " + rounds);
    }
}

package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.ingame.harness.gl.Driver;
import dev.ferrolux.ingame.harness.gl.GlCall;
import dev.ferrolux.sandbox.launcher.Loader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each game here really dies. They share a folder, so each crash also shows that the advice before it worked. */
class CrashLoopTest {
    private static final String EMPTY_SKY = "{\"size\": [64, 36], \"camera\": {\"pos\": [0, 70, 0], \"pitch\": -60}}";
    private static final String PLAY_EFFECT = "vfx play vfx_demos:sky_cracks";

    private final GameSetup fabric = GameSetup.of(Loader.FABRIC);

    @TempDir
    private Path gameDir;

    /** Ends the process as a fault in a driver does, with no shutdown hook. */
    private record DiesAt(Predicate<GlCall> fatal) implements Driver {
        @Override
        public long after(GlCall call, long result, Consumer<String> faults) {
            if (fatal.test(call)) {
                Runtime.getRuntime().halt(134);
            }
            return result;
        }
    }

    @Test
    void eachCrashTurnsItsPartOffUntilThePlayerTriesAgain(@TempDir Path jars) throws IOException {
        // The system's loader maps pages past the end of this library, and touching them is a bus error.
        Path cutShort = Jars.withNativeLibrary(fabric.ferroluxJar(), library -> Arrays.copyOf(library, 100_000), jars);
        crash(fabric.withFerroluxJar(cutShort), () -> null);
        assertNextLaunchLoadsNothing("loading the native library");

        crash(fabric, () -> Stage.openOn(new DiesAt(call -> call.name().equals("glLinkProgram"))) == null);
        assertNextLaunchLoadsNothing("compiling the shaders of lights");

        crash(fabric, () -> Yard.photograph(Stage.openOn(new DiesAt(GlCall::isDraw))));
        assertNextLaunchLoadsNothing("drawing the first lights");

        crash(fabric, () -> {
            AtomicBoolean isFragile = new AtomicBoolean();
            Stage stage = Stage.openOn(new DiesAt(call -> isFragile.get() && call.isDraw()));
            stage.show(EMPTY_SKY);
            Chat.ask(stage, "vfx play vfxweaver:light_beam");
            Yard.play(stage, 3, () -> {});
            isFragile.set(true);
            return playEffect(stage);
        });
        try (GameProcess game = new GameProcess(fabric, gameDir)) {
            List<String> status = game.call(() -> {
                Stage stage = Stage.current();
                playEffect(stage);
                Yard.photograph(stage);
                Yard.play(stage, 2, () -> {});
                return Chat.ask(stage, "ferrolux status");
            });
            assertTrue(status.stream().anyMatch(line -> line.matches(".*effects: off.*To try again.*")), "" + status);
            assertEquals(
                    1,
                    followAdvice(game, "effects", "drawing a type of effect for the first time"),
                    "the lights left no marker");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "glLinkProgram, compiling another mod's shader",
        "glDraw, drawing with another mod's shader for the first time"
    })
    void aCrashInAnotherModsShaderTurnsOffOnlyTheToolbox(String fatalCall, String activity) throws IOException {
        Path toy =
                Files.writeString(gameDir.resolve("toy.glsl"), "void mainImage(out vec4 c, vec2 p) { c = vec4(1); }");
        String scene = EMPTY_SKY.replaceFirst("\\{", "{\"shadertoy\": \"" + toy + "\", ");
        crash(fabric, () -> {
            AtomicBoolean isFragile = new AtomicBoolean();
            Stage stage = Stage.openOn(
                    new DiesAt(call -> isFragile.get() && call.name().startsWith(fatalCall)));
            isFragile.set(true);
            stage.show(scene);
            stage.frame();
            return null;
        });
        try (GameProcess game = new GameProcess(fabric, gameDir)) {
            game.call(() -> {
                Stage stage = Stage.current();
                stage.show(scene);
                stage.frame();
                assertNotEquals(255, stage.picture().red(32, 18), "the shader would have drawn white");
                Yard.photograph(stage);
                Yard.play(stage, 2, () -> {});
                return null;
            });
            assertEquals(1, followAdvice(game, "the render toolbox", activity));
        }
    }

    @Test
    void killingAGameWhoseLightsAreAllOffScreenIsNoCrash() {
        try (GameProcess killed = new GameProcess(fabric, gameDir)) {
            killed.call(() -> {
                Stage stage = Stage.current();
                ClientLevel level = stage.show(EMPTY_SKY);
                FerroluxLights.lights()
                        .add(
                                level,
                                FerroluxLights.point(new Vec3(0, 50, -10))
                                        .radius(4)
                                        .build());
                Yard.play(stage, 1, () -> {});
                assertEquals(1, FerroluxLights.lights().stats().rendered());
                return null;
            });
        }
        try (GameProcess next = new GameProcess(fabric, gameDir)) {
            assertTrue(next.call(InstallationTest::libraryIsLoaded));
        }
    }

    @Test
    void aGameThatIsStillAtTheStepIsNotTakenForDead() throws IOException {
        try (GameProcess first = new GameProcess(fabric, gameDir)) {
            first.call(() -> playEffect(Stage.current()));
            try (Stream<Path> files = Files.walk(gameDir)) {
                assertTrue(files.anyMatch(file -> file.toString().contains("draw-effects")));
            }
            try (GameProcess second = new GameProcess(fabric, gameDir)) {
                assertTrue(second.call(InstallationTest::libraryIsLoaded));
                assertEquals(List.of(), second.complaints());
            }
        }
    }

    private static Void playEffect(Stage stage) throws Exception {
        stage.show(EMPTY_SKY);
        Chat.ask(stage, PLAY_EFFECT);
        stage.ticks(40);
        stage.frame();
        return null;
    }

    private void crash(GameSetup setup, GameProcess.Task<?> task) {
        try (GameProcess game = new GameProcess(setup, gameDir)) {
            String failure =
                    assertThrows(AssertionError.class, () -> game.call(task)).getMessage();
            assertTrue(failure.startsWith("the game crashed"), failure);
        }
    }

    private void assertNextLaunchLoadsNothing(String activity) throws IOException {
        try (GameProcess game = new GameProcess(fabric, gameDir)) {
            assertFalse(game.call(InstallationTest::libraryIsLoaded));
            String why = game.call(() -> FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS)
                    .explanation());
            assertTrue(why.contains(activity), why);
            followAdvice(game, "dynamic lights and effects", activity);
        }
    }

    /** Returns how many markers there were. */
    private static int followAdvice(GameProcess game, String part, String activity) throws IOException {
        String complaints = String.join("\n", game.complaints());
        Matcher advice = Pattern.compile(".*turned off " + part + ": .*died while " + activity
                        + "\\. To try again, delete the folder (.+) and restart")
                .matcher(complaints);
        assertTrue(advice.matches(), complaints);
        Path folder = Path.of(advice.group(1));
        List<Path> markers;
        try (Stream<Path> files = Files.list(folder)) {
            markers = files.toList();
        }
        for (Path marker : markers) {
            Files.delete(marker);
        }
        Files.delete(folder);
        return markers.size();
    }
}

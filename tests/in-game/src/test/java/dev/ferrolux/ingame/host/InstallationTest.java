package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderCapability;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InstallationTest {
    @ParameterizedTest
    @EnumSource
    void aDedicatedServerStartsQuietlyAndTheApiIsHarmlessThere(Loader loader) {
        try (GameProcess server = new GameProcess(GameSetup.of(loader).withSide(Side.SERVER))) {
            server.call(() -> {
                assertThrows(ClassNotFoundException.class, () -> Class.forName("net.minecraft.client.Minecraft"));
                assertThrows(ClassNotFoundException.class, () -> Class.forName("org.lwjgl.opengl.GL"));
                assertFalse(FerroluxRenderSystem.capability(RenderCapability.DYNAMIC_LIGHTS)
                        .available());
                assertEquals(
                        5, FerroluxLights.point(Vec3.ZERO).radius(5).build().radius());
                assertEquals(0, FerroluxLights.lights().stats().active());
                return null;
            });
            assertEquals(List.of(), server.complaints());
        }
    }

    @Test
    void twoGamesStartingAtOnceShareOneWholeLibraryNamedByItsContent(@TempDir Path gameDir) throws Exception {
        try (GameProcess first = new GameProcess(GameSetup.of(Loader.FABRIC), gameDir);
                GameProcess second = new GameProcess(GameSetup.of(Loader.NEOFORGE), gameDir)) {
            CompletableFuture<Picture> other = CompletableFuture.supplyAsync(() -> yardIn(second));
            yardIn(first).assertSameAs(other.join());
            assertEquals(List.of(), first.complaints());
            assertEquals(List.of(), second.complaints());
        }
        List<Path> unpacked;
        try (Stream<Path> files = Files.list(gameDir.resolve(".ferrolux/natives"))) {
            unpacked = files.toList();
        }
        assertEquals(1, unpacked.size(), unpacked.toString());
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(unpacked.getFirst()));
        assertTrue(unpacked.getFirst().toString().contains(HexFormat.of().formatHex(hash, 0, 8)), unpacked.toString());
    }

    @Test
    void aFolderWithSpacesAndOtherScriptsWorksAndAHalfWrittenLibraryIsReplaced(@TempDir Path parent) throws Exception {
        Path gameDir = parent.resolve("Мои игры 遊戲 100% [é]");
        try (GameProcess game = new GameProcess(GameSetup.of(Loader.FABRIC), gameDir)) {
            assertTrue(game.call(InstallationTest::libraryIsLoaded));
        }
        Path library;
        try (Stream<Path> files = Files.list(gameDir.resolve(".ferrolux/natives"))) {
            library = files.findFirst().orElseThrow();
        }
        Files.write(library, Arrays.copyOf(Files.readAllBytes(library), 100_000));
        try (GameProcess game = new GameProcess(GameSetup.of(Loader.FABRIC), gameDir)) {
            yardIn(game);
            assertEquals(List.of(), game.complaints());
        }
    }

    @Test
    void aReadOnlyFolderCostsTheLightsAndSaysSo(@TempDir Path gameDir) throws IOException {
        assumeTrue(OS.LINUX.isCurrentOs());
        for (Path folder : List.of(Files.createDirectory(gameDir.resolve("config")), gameDir)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
        }
        // Root can write anywhere until it gives that right up.
        String[] wrapper = Files.isWritable(gameDir)
                ? new String[] {"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"}
                : new String[0];
        try (GameProcess game = new GameProcess(GameSetup.of(Loader.FABRIC), gameDir, wrapper)) {
            assertFalse(game.call(InstallationTest::libraryIsLoaded));
            assertLinesMatch(
                    List.of(
                            ".*ferrolux.properties cannot be created: .*AccessDenied.*",
                            ".*turned off dynamic lights.*needs a writable game folder.*AccessDenied.*"),
                    game.complaints());
        }
    }

    @Test
    void anUnsupportedPlatformIsNamed() {
        try (GameProcess game = new GameProcess(GameSetup.of(Loader.FABRIC).withProperties("os.name=FreeBSD"))) {
            assertFalse(game.call(InstallationTest::libraryIsLoaded));
            assertLinesMatch(List.of(".*this jar does not support freebsd-.*"), game.complaints());
        }
    }

    @Test
    void enabledFalseLoadsNoNativeCodeEvenForTheServersChecks(@TempDir Path gameDir) throws IOException {
        Path config = Files.createDirectory(gameDir.resolve("config")).resolve("ferrolux.properties");
        Files.writeString(config, "Enabled = FALSE\r\n");
        try (GameProcess game = new GameProcess(GameSetup.of(Loader.NEOFORGE), gameDir)) {
            String answers = game.call(() -> {
                Stage stage = Stage.current();
                stage.show(Yard.SCENE);
                stage.tick();
                assertEquals(0, WorldHookProbe.shareChanged(stage));
                Exception unchecked = assertThrows(Exception.class, () -> Chat.ask(stage, "vfx validate"));
                return unchecked.getMessage() + "\n" + Chat.ask(stage, "ferrolux status");
            });
            assertLinesMatch(
                    Stream.of(".*enabled=false.*", ".*Driver: .*dynamic lights.*: off.*enabled=false.*"),
                    answers.lines());
            assertFalse(game.call(InstallationTest::libraryIsLoaded));
            assertLinesMatch(List.of(".*enabled=false.*"), game.complaints());
        }
        assertFalse(Files.exists(gameDir.resolve(".ferrolux")));
    }

    @ParameterizedTest
    @EnumSource
    void aReleaseJarHoldsOneLoadersCodeAndNoStandIn(Loader loader) throws IOException {
        List<String> entries = Jars.entries(ModJars.ferrolux(loader));
        assertEquals(loader == Loader.FABRIC, entries.contains("fabric.mod.json"));
        assertEquals(loader == Loader.NEOFORGE, entries.contains("META-INF/neoforge.mods.toml"));
        assertTrue(entries.contains("LICENSE"));
        assertEquals(List.of(), classesOutside("dev/ferrolux/(api|shim)/.*", entries));
    }

    @Test
    void theApiJarHoldsTheApiAlone() throws IOException {
        List<String> entries = Jars.entries(ModJars.named("api"));
        assertTrue(entries.contains("dev/ferrolux/api/render/light/client/FerroluxLights.class"));
        assertEquals(List.of(), classesOutside("dev/ferrolux/api/.*", entries));
    }

    /** Whether the process that this runs in has mapped the native library. */
    static boolean libraryIsLoaded() throws IOException {
        return Files.readString(Path.of("/proc/self/maps")).contains("/libferrolux-");
    }

    private static List<String> classesOutside(String allowed, List<String> entries) {
        return entries.stream()
                .filter(name -> name.endsWith(".class") && !name.matches(allowed))
                .toList();
    }

    private static Picture yardIn(GameProcess game) {
        return game.call(() -> Yard.photograph(Stage.current()));
    }
}

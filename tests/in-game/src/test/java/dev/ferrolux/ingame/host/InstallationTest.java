package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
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
        try (Stream<Path> files = Files.walk(gameDir)) {
            unpacked = files.filter(Files::isRegularFile)
                    .filter(file -> !file.toString().endsWith(".json") && !file.startsWith(gameDir.resolve("config")))
                    .toList();
        }
        assertEquals(1, unpacked.size(), unpacked.toString());
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(unpacked.getFirst()));
        assertTrue(unpacked.getFirst().toString().contains(HexFormat.of().formatHex(hash, 0, 8)), unpacked.toString());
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

    private static List<String> classesOutside(String allowed, List<String> entries) {
        return entries.stream()
                .filter(name -> name.endsWith(".class") && !name.matches(allowed))
                .toList();
    }

    private static Picture yardIn(GameProcess game) {
        return game.call(() -> Yard.photograph(Stage.current()));
    }
}

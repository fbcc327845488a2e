package dev.ferrolux.ingame.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.game.client.GameSettings;
import dev.ferrolux.sandbox.game.server.DedicatedServer;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.Side;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import example.glowworm.Glowworm;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The ways in which a mod can depend on Ferrolux, shown with the glowworm mod. */
class ModAuthorTest {
    private static final String NIGHT = """
            {"size": [64, 36], "day_time": 18000, "camera": {"pos": [0.5, 68, 0.5], "pitch": 90},
             "fill": [{"from": [-8, 63, -8], "to": [8, 63, 8], "block": "minecraft:stone"}]}""";

    @TempDir
    private Path folder;

    /** No lambda, as a server could not link the class round it. */
    private record ShineOnAServer() implements GameProcess.Task<Boolean> {
        @Override
        public Boolean call() {
            return Glowworm.shineAt(new DedicatedServer(new World(Dimension.OVERWORLD)).level(), Vec3.ZERO);
        }
    }

    @ParameterizedTest
    @EnumSource
    void itRunsWithFerroluxAbsent(Loader loader) {
        try (GameProcess process = new GameProcess(GameSetup.of(loader).withOnly(ModJars.named("glowworm")))) {
            assertFalse(process.call(() -> {
                assertThrows(ClassNotFoundException.class, () -> Class.forName("dev.ferrolux.api.render.ColorRgba"));
                try (Game game = Game.start(GameSettings.hidden(Path.of("."), 64, 36))) {
                    boolean shines = shine(game.join(new World(Dimension.OVERWORLD)));
                    game.frame(0);
                    return shines;
                }
            }));
            assertEquals(List.of(), process.complaints());
        }
    }

    @ParameterizedTest
    @EnumSource
    void itLightsTheGroundWithFerroluxNestedInItsJar(Loader loader) throws IOException {
        try (GameProcess process = new GameProcess(GameSetup.of(loader).withFerroluxJar(carrying(loader)))) {
            int gain = process.call(() -> {
                Stage stage = Stage.current();
                Level level = stage.show(NIGHT);
                stage.settle();
                int before = stage.picture().green(32, 18);
                assertTrue(shine(level));
                stage.settle();
                return stage.picture().green(32, 18) - before;
            });
            assertTrue(gain > 20, "the ground is greener by " + gain);
            assertEquals(List.of(), process.complaints());
        }
    }

    /** Here the owner of the server has installed Ferrolux as well. */
    @ParameterizedTest
    @EnumSource
    void itGetsDeadHandlesOnADedicatedServer(Loader loader) throws IOException {
        try (GameProcess process =
                new GameProcess(GameSetup.of(loader).withSide(Side.SERVER).withMod(carrying(loader)))) {
            assertFalse(process.call(new ShineOnAServer()));
            assertLinesMatch(List.of(".*WARN.*server.*"), process.complaints());
        }
    }

    @Test
    void thePublishedApiHasClassesSourcesAndJavadoc() throws IOException {
        String type = "dev/ferrolux/api/render/light/client/FerroluxLights";
        assertPublished("+26.3.jar", type + ".class");
        assertPublished("+26.3-sources.jar", type + ".java");
        assertPublished("+26.3-javadoc.jar", type + ".html");
    }

    private static void assertPublished(String ending, String entry) throws IOException {
        Path artifact = Path.of(System.getProperty("ferrolux.root"), "build/maven/dev/ferrolux/ferrolux-api");
        try (Stream<Path> files = Files.walk(artifact);
                FileSystem jar = FileSystems.newFileSystem(
                        files.filter(file -> file.toString().endsWith(ending))
                                .findFirst()
                                .orElseThrow())) {
            assertTrue(Files.exists(jar.getPath(entry)), entry);
        }
    }

    private static boolean shine(Level level) {
        return Glowworm.shineAt(level, new Vec3(0.5, 65, 0.5));
    }

    /** The mod as Loom's {@code include} or ModDevGradle's {@code jarJar} packs it. */
    private Path carrying(Loader loader) throws IOException {
        Path mod = Files.copy(ModJars.named("glowworm"), folder.resolve("glowworm.jar"));
        String inner = (loader == Loader.FABRIC ? "META-INF/jars/" : "META-INF/jarjar/") + "ferrolux.jar";
        try (FileSystem jar = FileSystems.newFileSystem(mod)) {
            Path nest = Files.createDirectories(jar.getPath(inner).getParent());
            Files.copy(ModJars.ferrolux(loader), jar.getPath(inner));
            if (loader == Loader.FABRIC) {
                Path metadata = jar.getPath("fabric.mod.json");
                String listed = "{\"jars\": [{\"file\": \"" + inner + "\"}],";
                Files.writeString(metadata, listed + Files.readString(metadata).substring(1));
            } else {
                Files.writeString(nest.resolve("metadata.json"), "{\"jars\": [{\"path\": \"" + inner + "\"}]}");
            }
        }
        return mod;
    }
}

package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.ingame.harness.GameSetup;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.launcher.ModJars;
import dev.ferrolux.sandbox.launcher.cli.Main;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What {@code ./x render} and {@code ./x demo} run. */
@EnabledOnOs(OS.LINUX)
class CommandLineTest {
    @TempDir
    private Path folder;

    private record Result(int status, String output) {}

    @Test
    void renderSavesTheFrameOfTheScenesLastTickAndItsStats() throws Exception {
        write(Yard.SCENE.replaceFirst("\\{", "{\"ticks\": 7, \"toggle\": [[0, 64, -1], [1, 64, -1]],"));
        succeed("render scene.json --out new/frame.png --stats stats.json --loader NeoForge --game 26.3 --backend gl");

        String scene = Files.readString(folder.resolve("scene.json"));
        Picture expected = GameProcess.shared(GameSetup.of(Loader.FABRIC)).call(() -> {
            Stage stage = Stage.current();
            try {
                stage.show(scene);
                stage.ticks(7);
                return Yard.photographAgain(stage);
            } finally {
                stage.reset();
            }
        });
        Picture.read(folder.resolve("new/frame.png")).assertSameAs(expected.opaque());
        assertCounts("active=4 visible=4 rendered=4 distance_culled=0 budget_culled=0 shadowed=3 depth_copies=0");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "FERROLUX_DATA", matches = ".+")
    void bothLoadersDrawTheSame256ShadowedLightsOnARealRegion() throws Exception {
        Path scene = Path.of(System.getenv("FERROLUX_DATA")).resolveSibling("scenes/forest-256.json");
        for (Loader loader : Loader.values()) {
            Result result = run(
                    List.of(),
                    "render",
                    scene.toString(),
                    "--loader=" + loader,
                    "--out=" + loader + ".png",
                    "--stats=stats.json");
            assertEquals(0, result.status(), result.output());
            assertCounts("rendered=256 shadowed=256");
        }
        Picture.read(folder.resolve("NEOFORGE.png")).assertSameAs(Picture.read(folder.resolve("FABRIC.png")));
    }

    @Test
    void renderDrawsTheSameThroughVulkan() throws Exception {
        write(Yard.SCENE);
        succeed("render scene.json --out vulkan.png --backend vulkan");
        succeed("render scene.json --out gl.png");
        Picture.read(folder.resolve("vulkan.png")).assertCloseTo(Picture.read(folder.resolve("gl.png")), 2, 0.005);
    }

    @Test
    void aFrameWithoutItsLightsIsNotPassedOffAsDone() throws Exception {
        write(Yard.SCENE);
        Path jar = Jars.withNativeLibrary(ModJars.ferrolux(Loader.FABRIC), library -> null, folder);
        Result result = run(List.of("-Dferrolux.jar.fabric-26.3=" + jar), "demo", "scene.json", "--out", "a.png");
        assertEquals(1, result.status(), result.output());
        assertTrue(result.output().contains("error: Ferrolux drew no lights"), result.output());
        assertFalse(Files.exists(folder.resolve("a.png")));
    }

    @Test
    void aShaderToyFileThatDoesNotCompileIsNamedWithItsLine() throws Exception {
        Files.writeString(folder.resolve("Toy.glsl"), "void mainImage(out vec4 c, vec2 p) {\n    c = nothing;\n}");
        write("{\"size\": [8, 8], \"camera\": {\"pos\": [0, 0, 0]}, \"shadertoy\": \"Toy.glsl\"}");
        Result result = run(List.of(), "render", "scene.json", "--out", "a.png");
        assertEquals(1, result.status(), result.output());
        assertTrue(result.output().contains("shadertoy: Toy.glsl:2: 'nothing'"), result.output());
        assertFalse(Files.exists(folder.resolve("a.png")));
    }

    private void assertCounts(String expected) throws IOException {
        JsonObject stats = JsonParser.parseString(Files.readString(folder.resolve("stats.json")))
                .getAsJsonObject();
        for (String pair : expected.split(" ")) {
            String key = pair.split("=")[0];
            assertEquals(pair, key + "=" + stats.get(key));
        }
    }

    private void write(String scene) throws IOException {
        Files.writeString(folder.resolve("scene.json"), scene);
    }

    private void succeed(String arguments) throws Exception {
        Result result = run(List.of(), arguments.split(" "));
        assertEquals(0, result.status(), result.output());
    }

    private Result run(List<String> jvmOptions, String... arguments) throws Exception {
        List<String> command = GameProcess.javaCommand(List.of());
        command.add(GameProcess.SHORT_LIVED);
        command.addAll(jvmOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(arguments));
        command.add("--game-dir=game");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), output);
    }
}

package dev.ferrolux.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.ferrolux.ingame.harness.GameProcess;
import dev.ferrolux.sandbox.render.Picture;
import dev.ferrolux.sandbox.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code ./x bench} runs. No test depends on how long anything took. */
@EnabledOnOs(OS.LINUX)
class BenchmarkTest {
    /** Only cubes, in which the baselines' shadows are exact. The last light is behind the camera. */
    private static final String CUBES = """
            {"size": [320, 180], "day_time": 18000, "toggle": [[1, 64, 2]],
             "camera": {"pos": [0.5, 68, -4], "pitch": 55, "sway_degrees": 10, "circle": {"radius": 0.3, "period_ticks": 60}},
             "fill": [{"from": [-20, 63, -8], "to": [20, 63, 20], "block": "sand"},
                      {"from": [-2, 64, 1], "to": [-2, 65, 3], "block": "bricks"},
                      {"from": [3, 64, 0], "to": [4, 64, 0], "block": "stone"}],
             "lights": [
              {"pos": [-0.3, 65.4, 2.6], "radius": 9, "color": "#ff9040", "shadows": {}, "circle": {"radius": 1, "period_ticks": 20}},
              {"shape": "spot", "pos": [5.2, 66.3, 3.1], "direction": [-1, -1, -1], "color": "#40ff80", "shadows": {"strength": 0.7}},
              {"shape": "beam", "pos": [-4.3, 64.8, 0.2], "end": [-3.6, 65.7, 5.1], "radius": 5, "color": "#4080ff", "shadows": {"density": 4}},
              {"pos": [3.4, 64.6, 1.7], "radius": 4, "shadows": {"mode": "screen"}},
              {"pos": [0, 65, 8]},
              {"pos": [0, 65, -40]}]}
            """;

    @TempDir
    private Path folder;

    private record Run(int status, String output, String errors) {
        List<JsonObject> objects() {
            assertEquals(0, status, errors);
            return output.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }
    }

    @BeforeEach
    void writeScenes() throws IOException {
        Files.writeString(folder.resolve("cubes.json"), CUBES);
        Files.writeString(folder.resolve("empty.json"), "{\"size\": [16, 16], \"camera\": {\"pos\": [0, 0, 0]}}");
        Files.writeString(folder.resolve("area.json"), CUBES.replace("\"spot\"", "\"area\", \"size\": [1, 1]"));
    }

    @Test
    void jsonHasALineForEachSceneAndBothBaselinesDrawTheReferencesPicture() throws Exception {
        List<JsonObject> lines =
                run("cubes.json empty.json --json --ticks 2 --images shots").objects();
        assertEquals(
                List.of("cubes", "empty"),
                lines.stream().map(line -> line.get("scene").getAsString()).toList());
        JsonObject cubes = lines.getFirst();
        assertEquals(
                List.of("scene", "ferrolux_ms", "loop_ms", "proxy_ms", "mean_error", "bad_pixels"),
                cubes.keySet().stream().limit(6).toList());
        assertEquals(2, number(cubes, "ticks"));
        for (Method method : Method.USUAL) {
            for (String figure :
                    List.of("ms", "cpu_ms", "worst_ms", "first_ms", "gpu_mib", "lights_per_pixel", "steps_per_pixel")) {
                assertTrue(number(cubes, method + "_" + figure) > 0, method + "_" + figure);
            }
            assertEquals(
                    320,
                    Picture.readPng(folder.resolve("shots/cubes-" + method + "-difference.png"))
                            .width());
        }
        for (String baseline : List.of("loop", "proxy")) {
            assertTrue(
                    number(cubes, baseline + "_mean_error") < 0.15 && number(cubes, baseline + "_bad_pixels") < 0.001,
                    cubes.toString());
        }
        // The five lights in view, at every pixel; the proxy's boxes leave many of those out.
        assertEquals(5, number(cubes, "loop_lights_per_pixel"));
        assertTrue(number(cubes, "proxy_lights_per_pixel") < 4, cubes.toString());
        assertEquals(number(cubes, "loop_steps_per_pixel"), number(cubes, "proxy_steps_per_pixel"), 0.1);
    }

    @Test
    void onVulkanFerroluxIsTimedBesideABaselineOnGl() throws Exception {
        Run run = run("cubes.json --json --ticks 1 --only ferrolux,proxy --backend vulkan");
        JsonObject line = run.objects().getFirst();
        assertEquals("vulkan", line.get("backend").getAsString());
        assertTrue(run.errors().contains("Vulkan device: "), run.errors());
        assertTrue(number(line, "ferrolux_ms") > 0);
        assertTrue(number(line, "mean_error") < 1 && number(line, "proxy_mean_error") < 0.15, line.toString());
    }

    @Test
    void whatWasNotMeasuredIsNull() throws Exception {
        JsonObject line = run("area.json --json --ticks 1 --only Ferrolux --quality low --no-reference")
                .objects()
                .getFirst();
        assertTrue(number(line, "ferrolux_ms") > 0);
        for (String key : List.of("loop_ms", "proxy_ms", "mean_error", "bad_pixels")) {
            assertTrue(line.get(key).isJsonNull(), key);
        }
    }

    @Test
    void theTableHasARowForEachMethodAndTheRatio() throws Exception {
        Run run = run("cubes.json --ticks 1 --only ferrolux,loop_additive,proxy_additive");
        assertEquals(
                List.of("cubes:", "ms", "ferrolux", "loop_additive", "proxy_additive", "faster"),
                run.output
                        .strip()
                        .lines()
                        .map(line -> line.strip().split(" ")[0])
                        .toList(),
                run.errors);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --json                    | 2 | SCENE
            cubes.json --ticks 0      | 2 | --ticks must be from 1
            cubes.json --only veil    | 2 | veil
            cubes.json absent.json    | 1 | absent.json
            area.json                 | 1 | area.json: the baselines have no area lights
            """)
    void aBadRequestIsRefusedWithItsCause(String arguments, int status, String cause) throws Exception {
        Run run = run(arguments);
        assertEquals(status, run.status, run.errors);
        assertTrue(run.errors.contains(cause), run.errors);
        assertFalse(run.errors.contains("\tat "), run.errors);
        assertEquals("", run.output);
    }

    @Test
    void theProjectsScenesAreValidAndNeedNoOutsideData() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("ferrolux.root"), "tests/scenes/bench"))) {
            List<Scene> scenes = files.map(Scene::read).toList();
            assertFalse(scenes.isEmpty());
            scenes.forEach(scene -> assertTrue(
                    scene.builtinWorld() && !scene.lights().isEmpty(),
                    scene.file().toString()));
        }
    }

    private static double number(JsonObject line, String key) {
        return line.get(key).getAsDouble();
    }

    private Run run(String arguments) throws Exception {
        List<String> command = GameProcess.javaCommand(List.of());
        command.addAll(List.of(GameProcess.SHORT_LIVED, "-Dferrolux.root=" + folder, Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), output, Files.readString(errors));
    }
}

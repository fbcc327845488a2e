package dev.ferrolux.sandbox.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.sandbox.world.CameraPose;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    private static final Path ROOT = Path.of(System.getProperty("ferrolux.root"));
    private static final String FULL = """
            {"size": [64, 32], "day_time": 18000, "dimension": "minecraft:the_end", "hand": true, "ticks": 3,
             "camera": {"pos": [1, 2, 3], "yaw": 90, "pitch": -10, "fov": 50, "sway_degrees": 12,
                        "circle": {"radius": 2, "period_ticks": 40}},
             "fill": [{"from": [2, 1, 2], "to": [0, 1, 0], "block": "minecraft:dirt"},
                      {"from": [1, 1, 1], "to": [1, 1, 1], "block": "minecraft:oak_slab[type=top]"}],
             "toggle": [[0, 1, 0], [0, 5, 0]],
             "lights": [
               {"shape": "spot", "pos": [0, 4, 0], "color": "#ff8800", "brightness": 2, "direction": [0, -3, 4],
                "range": 9, "cone_degrees": [10, 20], "shadows": {"mode": "screen", "samples": 4}},
               {"shape": "beam", "pos": [0, 4, 0], "end": [5, 4, 0], "radius": 3,
                "shadows": {"strength": 0.5, "density": 8}, "circle": {"radius": 1, "period_ticks": 20}},
               {"shape": "spot", "attach": "camera", "pos": [1, 0, 0]}],
             "entities": [{"type": "pig", "pos": [4, 2, 4], "size": [0.9, 0.5], "holding": "torch"}],
             "commands": ["vfx play a:b"]}
            """;

    @TempDir
    Path folder;

    @Test
    void onlyTheCameraIsRequired() throws IOException {
        Scene scene = read("{\"camera\": {\"pos\": [100, 64, -100]}}");

        assertEquals(
                List.of(1280, 720, 6000L, 70f, 1),
                List.of(
                        scene.width(),
                        scene.height(),
                        scene.dayTime(),
                        scene.camera().fov(),
                        scene.ticks()));
        assertEquals(Dimension.OVERWORLD, scene.dimension());
        assertFalse(scene.hand() || scene.gui() || scene.clouds());
        assertEquals(
                Dimension.OVERWORLD.minY(), scene.createWorld().chunk(6, -7).ceiling());
    }

    @Test
    void lightsAreReadAsWritten() throws IOException {
        List<SceneLight> lights = read(FULL).lights();
        SceneLight spot = lights.getFirst();

        assertEquals(
                List.of(0xFF8800, 2f, 9f, 10f, 20f),
                List.of(spot.color(), spot.brightness(), spot.reach(), spot.innerDegrees(), spot.outerDegrees()));
        assertNear(0, -0.6, 0.8, spot.direction());
        assertEquals(new SceneShadows(SceneShadows.Mode.SCREEN, 1, 16, 4, null), spot.shadows());
        assertEquals(
                new SceneShadows(SceneShadows.Mode.WORLD, 0.5f, 8, 8, null),
                lights.get(1).shadows());
    }

    @Test
    void circlesMoveTheCameraAndBothEndsOfABeam() throws IOException {
        Scene scene = read(FULL);
        CameraPose quarterWay = scene.camera().poseAt(10);

        assertNear(3, 2, 3, scene.camera().poseAt(0).eye());
        assertNear(1, 2, 5, quarterWay.eye());
        assertEquals(102, quarterWay.yaw(), 1e-4);
        assertNear(-1, 4, 0, scene.lights().get(1).positionAt(10, quarterWay));
        assertNear(4, 4, 0, scene.lights().get(1).endAt(10, quarterWay));
    }

    @Test
    void aLightOnTheCameraTurnsWithIt() throws IOException {
        SceneLight flashlight = read(FULL).lights().get(2);
        CameraPose facingWest = new CameraPose(new Vector3d(10, 0, 10), 90, 0);

        assertNear(10, 0, 9, flashlight.positionAt(0, facingWest));
        assertNear(-1, 0, 0, flashlight.directionAt(facingWest));
    }

    @Test
    void fillsApplyInOrderAndTogglesTakeTurns() throws IOException {
        Scene scene = read(FULL);
        World world = scene.createWorld();
        assertSame(VoxelState.of("dirt"), world.block(2, 1, 0));
        assertSame(VoxelState.of("oak_slab[type=top]"), world.block(1, 1, 1));
        assertEquals("minecraft:torch", world.entities().iterator().next().holding());

        scene.toggle(world, 0);
        assertEquals(List.of(VoxelState.AIR, VoxelState.AIR), List.of(world.block(0, 1, 0), world.block(0, 5, 0)));
        scene.toggle(world, 1);
        assertSame(VoxelState.of("stone"), world.block(0, 5, 0));
    }

    @Test
    void pathsAreRelativeToTheFile() throws IOException {
        Path pack = Files.createDirectories(folder.resolve("my packs/one"));

        assertEquals(
                List.of(pack), read(withCamera("'packs': ['my packs/one']")).packs());
    }

    @Test
    void aByteOrderMarkLineEndsAndLetterCaseChangeNothing() throws IOException {
        String saved = "\uFEFF"
                + FULL.replace("\n", "\r\n")
                        .replace("ff8800", "FF8800")
                        .replace("spot", "Spot")
                        .replace("dirt", "DIRT");

        assertEquals(read(FULL), read(saved));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'ligths': []                                        | ligths: unknown key; the keys here are size, camera
            'camera': {}                                        | camera: is given twice
            'size': [0, 9]                                      | size[0]: must be a whole number from 1 to 8192, not 0
            'hand': 'yes'                                       | hand: must be true or false, not "yes"
            'ticks': 1.5                                        | ticks: must be a whole number
            'day_time': 1e999                                   | day_time: must be a whole number
            'dimension': 'moon'                                 | must be one of minecraft:overworld, minecraft:the_nether
            'region': 'gone.mca'                                | region: there is no file
            'toggle': [[0, 320, 0]]                             | toggle[0][1]: must be a whole number from -64 to 319
            'fill': [{'from': [0,0,0], 'to': [0,0,0], 'block': 'x'}] | fill[0].block: unknown block "x"
            'fill': [{'from': [0,0,0], 'to': [9999,9,9999], 'block': 'stone'}] | fill: sets more than 16777216 blocks
            'fill': [{'from': [0,0,0], 'to': [99999,0,0], 'block': 'stone'}] | fill: reaches into more than 4096 chunks
            'lights': [{}]                                      | lights[0].pos: is missing; it must be [x, y, z]
            'lights': [{'pos': [0,0,0], 'radius': -1}]          | lights[0].radius: must be a number from 0.001
            'lights': [{'pos': [0,0,0], 'range': 5}]            | lights[0].range: unknown key; the keys of shape point are
            'lights': [{'pos': [0,0,0], 'color': 'red'}]        | lights[0].color: must be a colour like "#ff8800"
            'lights': [{'shape': 'spot', 'direction': [0,0,0]}] | lights[0].direction: must not be zero
            'lights': [{'shape': 'spot', 'cone_degrees': [9, 90]}] | cone_degrees[1]: must be a number from 0.001 to 89.999
            'lights': [{'shape': 'spot', 'cone_degrees': [9, 8]}] | must not be wider than the outer
            'lights': [],                                       | not valid JSON near line 1
            'lights': [[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]    | nested more than 16 deep
            '\\u001b[2J\\n': 1                                  | ?[2J?: unknown key
            """)
    void aFaultNamesTheFileTheKeyAndWhatIsAccepted(String keys, String expected) {
        assertRefused(expected, withCamera(keys).getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aFileThatIsNoSceneSaysWhy() {
        assertRefused("is empty", new byte[0]);
        assertRefused("must be an object", "[]".getBytes(StandardCharsets.UTF_8));
        assertRefused("camera: is missing", "{}".getBytes(StandardCharsets.UTF_8));
        assertRefused("save it as UTF-8", FULL.getBytes(StandardCharsets.UTF_16));
        assertRefused("larger than 16 MiB", new byte[17 << 20]);
    }

    @Test
    void mutatedScenesAreReadOrRefusedButNeverCrash() throws IOException {
        List<MatchResult> tokens = Pattern.compile("\"[^\"]*\"|[-\\w.]+|\\S")
                .matcher(FULL)
                .results()
                .toList();
        List<String> strangers = List.of(
                "", "null", "-1", "0", "1e308", "1e-320", "[]", "{}", "\"\"", "\"\\u0000\"", "true", "\"", "\"area\"");
        Random random = new Random(1);
        int accepted = 0;
        for (int attempt = 0; attempt < 3000; attempt++) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String replacement = random.nextBoolean()
                    ? strangers.get(random.nextInt(strangers.size()))
                    : tokens.get(random.nextInt(tokens.size())).group();
            try {
                Scene scene = read(FULL.substring(0, token.start()) + replacement + FULL.substring(token.end()));
                CameraPose pose = scene.camera().poseAt(7.5);
                assertTrue(scene.lights().stream()
                        .allMatch(light -> light.positionAt(7.5, pose).isFinite()));
                accepted++;
            } catch (SceneException e) {
                assertEquals(1, e.getMessage().lines().count(), e.getMessage());
            }
        }
        assertTrue(accepted > 50 && accepted < 1500, accepted + " accepted");
    }

    @Test
    void theProjectsScenesAndTheExampleInTheDocsAreValid() throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve("tests/scenes/bench"))) {
            files.filter(file -> file.toString().endsWith(".json")).forEach(file -> assertNotNull(Scene.read(file)));
        }
        assertFalse(Scene.read(ROOT.resolve("tests/scenes/demo.json")).lights().isEmpty());
        assertEquals(
                1,
                read(Files.readString(ROOT.resolve("docs/scenes.md")).split("```(json)?")[1])
                        .lights()
                        .size());
    }

    private void assertRefused(String expected, byte[] content) {
        Path file = folder.resolve("bad.json");
        String message = assertThrows(SceneException.class, () -> Scene.read(Files.write(file, content)))
                .getMessage();
        assertTrue(message.startsWith(file + ": ") && message.contains(expected), message);
    }

    private Scene read(String json) throws IOException {
        return Scene.read(Files.writeString(folder.resolve("scene.json"), json));
    }

    private static String withCamera(String keys) {
        return ("{'camera': {'pos': [0, 0, 0]}, " + keys + "}").replace('\'', '"');
    }

    private static void assertNear(double x, double y, double z, Vector3dc actual) {
        assertEquals(0, actual.distance(x, y, z), 1e-6, actual.toString());
    }
}

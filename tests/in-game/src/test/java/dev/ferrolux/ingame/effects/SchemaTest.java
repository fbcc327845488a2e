package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the JSON Schema and the docs to what the mod itself accepts. */
@InGame
class SchemaTest {
    private static final Path ROOT = Path.of(System.getProperty("ferrolux.root"));

    private static String read(String file) throws IOException {
        return Files.readString(ROOT.resolve(file));
    }

    private static Set<?> objections(String schema, String file) {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(
                        ROOT.resolve("docs/schema/" + schema + ".schema.json").toUri())
                .validate(file, InputFormat.JSON);
    }

    private static List<String> examplesIn(String page) {
        return Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static List<String> filesIn(String... folders) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    texts.add(Files.readString(file));
                }
            }
        }
        return texts;
    }

    @Test
    void bothAcceptEveryEffectInTheDocsThePacksAndTheParsersSamples(Stage stage) throws IOException {
        List<String> effects = new ArrayList<>(examplesIn(read("docs/effects.md") + read("docs/effect-files.md")));
        JsonParser.parseString(read("native/effects/tests/effects/samples.json"))
                .getAsJsonArray()
                .forEach(sample -> effects.add(sample.toString()));
        effects.addAll(filesIn("tests/examples/sky-pack/data", "java-shim/common/src/main/resources/data"));
        assertEquals(read("tests/examples/sky-pack/data/example/vfx/gate.json"), effects.getFirst());
        Pack pack = Pack.empty();
        for (int i = 0; i < effects.size(); i++) {
            assertEquals(Set.of(), objections("effect", effects.get(i)), effects.get(i));
            pack.text("data/t/vfx/e" + i + ".json", effects.get(i));
        }
        assertEquals(
                List.of("Effects loaded: " + effects.size() + ". Files refused: 0."),
                Theatre.atNight(stage, pack).run("vfx validate t"));
    }

    @Test
    void bothRefuseCommonMistakes(Stage stage) throws IOException {
        List<String> mistakes = List.of(
                "{type: 'blur'}",
                "{type: 'collection'}",
                "{type: 'light', light: {color: 'red'}}",
                "{type: 'light_beam', anchor: 'sun'}",
                "{type: 'light_beam', params: {radius: '2'}}",
                "{type: 'light_beam', params: {radius: {start: 1}}}",
                "{type: 'light_beam', params: {radius: {bind: 'mana'}}}",
                "{type: 'sky_pattern', params: {sky_mode: 'dome'}}",
                "{type: 'sky_pattern', pattern: {center_x: 0}}",
                "{type: 'sky_pattern', pattern: {repeat: [65, 1]}}",
                "{type: 'sky_pattern', pattern: {texture: {id: 'My Texture'}}}",
                "{type: 'sky_pattern', mask: {shape: 'block_list'}}",
                "{type: 'surface_pattern', surface: {faces: ['top']}}");
        Pack pack = Pack.empty();
        for (int i = 0; i < mistakes.size(); i++) {
            assertNotEquals(
                    Set.of(), objections("effect", Pack.json(mistakes.get(i)).toString()), mistakes.get(i));
            pack.effect("e" + i, mistakes.get(i));
        }
        assertEquals(
                "Effects loaded: 0. Files refused: " + mistakes.size() + ".",
                Theatre.atNight(stage, pack).refusal("vfx validate t"));
    }

    @Test
    void bothAcceptEveryLightInTheDocsAndThePacksAndRefuseCommonMistakes(Stage stage) throws IOException {
        List<String> lights = new ArrayList<>(examplesIn(read("docs/pack-lights.md")));
        lights.addAll(filesIn(
                "tests/examples/flashlight-pack/assets",
                "java-shim/common/src/main/resources/assets/ferrolux/ferrolux"));
        List<String> mistakes = Stream.of(
                        "{light: {}}",
                        "{item: 'torch'}",
                        "{item: 'torch', block: 'torch', light: {}}",
                        "{item: 'torch[lit=true]', light: {}}",
                        "{block: '*', light: {}}",
                        "{entity: 'pig[baby=true]', light: {}}",
                        "{item: 'torch', light: {pos: [0, 0, 0]}}",
                        "{item: 'torch', light: {range: 3}}",
                        "{item: 'torch', light: {radius: 300}}",
                        "{item: 'torch', light: {shape: 'beam'}}",
                        "{item: 'torch', light: {shadows: true}}",
                        "{item: 'torch', light: {shadows: {samples: 4}}}",
                        "{item: 'torch', light: {flicker: 2}}")
                .map(mistake -> Pack.json(mistake).toString())
                .toList();
        lights.forEach(light -> assertEquals(Set.of(), objections("light", light), light));
        mistakes.forEach(mistake -> assertNotEquals(Set.of(), objections("light", mistake), mistake));

        Pack pack = Pack.empty();
        lights.addAll(mistakes);
        for (int i = 0; i < lights.size(); i++) {
            pack.text(
                    "assets/t/ferrolux/lights/" + (i < lights.size() - mistakes.size() ? "good" : "bad") + i + ".json",
                    lights.get(i));
        }
        Theatre theatre = Theatre.atNight(stage, pack);
        List<String> refusals = Theatre.warningsOf(stage::frame);
        assertEquals(mistakes.size(), refusals.size(), refusals.toString());
        refusals.forEach(line -> assertTrue(line.contains("/lights/bad"), line));
        assertTrue(theatre.run("ferrolux lights").get(2).endsWith("Refused: " + mistakes.size() + "."));
    }

    @ParameterizedTest
    @CsvSource({
        "sky_pattern, params patternParams skyParams",
        "surface_pattern, params patternParams surfaceParams",
        "light_beam, params beamParams",
        "light, params lightParams"
    })
    void theSchemaAndTheDocsNameEveryParamThatATypeReads(String type, String sections, Stage stage) throws IOException {
        JsonObject definitions =
                Pack.json(read("docs/schema/effect.schema.json")).getAsJsonObject("definitions");
        Set<String> inSchema = Stream.of(sections.split(" "))
                .flatMap(
                        section -> definitions.getAsJsonObject(section).getAsJsonObject("properties").keySet().stream())
                .filter(name -> !name.equals("sky_mode") || type.equals("sky_pattern"))
                .collect(Collectors.toSet());
        Link link =
                Theatre.atNight(stage, Pack.of("{type: '" + type + "'}")).game().link();
        Set<String> read = link.server().suggest(link.player(), "vfx set t:a {[").stream()
                .map(command -> command.replaceAll(".*\\[|:$", ""))
                .collect(Collectors.toSet());
        assertEquals(read, inSchema);
        String docs = read("docs/effect-files.md");
        read.forEach(name -> assertTrue(docs.contains("`" + name + "`"), name));
    }
}

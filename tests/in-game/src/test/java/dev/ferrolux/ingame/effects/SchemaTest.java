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

    private static Set<?> objections(String effect) throws IOException {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema(read("docs/schema/effect.schema.json"))
                .validate(effect, InputFormat.JSON);
    }

    @Test
    void bothAcceptEveryEffectInTheDocsThePacksAndTheParsersSamples(Stage stage) throws IOException {
        List<String> effects = new ArrayList<>();
        Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(read("docs/effects.md") + read("docs/effect-files.md"))
                .results()
                .forEach(block -> effects.add(block.group(1)));
        JsonParser.parseString(read("native/effects/tests/effects/samples.json"))
                .getAsJsonArray()
                .forEach(sample -> effects.add(sample.toString()));
        for (String folder : List.of("tests/examples/sky-pack/data", "java-shim/common/src/main/resources/data")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    effects.add(Files.readString(file));
                }
            }
        }
        assertEquals(read("tests/examples/sky-pack/data/example/vfx/gate.json"), effects.getFirst());
        Pack pack = Pack.empty();
        for (int i = 0; i < effects.size(); i++) {
            assertEquals(Set.of(), objections(effects.get(i)), effects.get(i));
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
            assertNotEquals(Set.of(), objections(Pack.json(mistakes.get(i)).toString()), mistakes.get(i));
            pack.effect("e" + i, mistakes.get(i));
        }
        assertEquals(
                "Effects loaded: 0. Files refused: " + mistakes.size() + ".",
                Theatre.atNight(stage, pack).refusal("vfx validate t"));
    }

    @ParameterizedTest
    @CsvSource({
        "sky_pattern, params patternParams skyParams",
        "surface_pattern, params patternParams surfaceParams",
        "light_beam, params beamParams"
    })
    void theSchemaAndTheDocsNameEveryParamThatATypeReads(String type, String sections, Stage stage) throws IOException {
        JsonObject definitions =
                Pack.json(read("docs/schema/effect.schema.json")).getAsJsonObject("definitions");
        Set<String> inSchema = Stream.of(sections.split(" "))
                .flatMap(
                        section -> definitions.getAsJsonObject(section).getAsJsonObject("properties").keySet().stream())
                .filter(name -> !name.equals("sky_mode") || type.equals("sky_pattern"))
                .collect(Collectors.toSet());
        Link link = Theatre.atNight(stage, Pack.empty()).game().link();
        Set<String> read = link.server().suggest(link.player(), "vfx set vfxweaver:" + type + " {[").stream()
                .map(command -> command.replaceAll(".*\\[|:$", ""))
                .collect(Collectors.toSet());
        assertEquals(read, inSchema);
        String docs = read("docs/effect-files.md");
        read.forEach(name -> assertTrue(docs.contains("`" + name + "`"), name));
    }
}

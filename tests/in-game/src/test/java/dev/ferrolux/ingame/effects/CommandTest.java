package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.Channels;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@InGame
class CommandTest {
    private static final String HALF = Theatre.gauge("0.5", "duration: -1, fade_ticks: 0");

    @Test
    void playSetAndStopDoWhatTheySay(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(HALF));
        assertEquals(List.of("Playing t:a"), theatre.run("vfx play t:a {[color_r:0.2], [unheard.of:-1e3]} @a"));
        theatre.assertReads(0.2);
        theatre.run("vfx set t:a {[color_r:.7]}");
        theatre.assertReads(0.7);
        theatre.run("vfx stop t:a tester");
        theatre.assertReads(-1);
        theatre.run("vfx set t:a {[color_r:0.9]} @s");
        theatre.assertReads(0.9);
        for (String stop : List.of("vfx stop", "vfx stop tester", "vfx stop Tester", "vfx stop @a")) {
            theatre.play("t:a").assertReads(0.5);
            assertEquals(List.of("Stopped all effects"), theatre.run(stop));
            theatre.assertReads(-1);
        }
    }

    @Test
    void onlyTheChosenPlayersSeeAnEffect(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(HALF));
        theatre.game().link().server().join("other", new Channels());
        theatre.play("t:a other").assertReads(-1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vfx play t:none               | There is no effect t:none
            vfx play t:bad                | t:bad is not loaded: anchor
            vfx play t:a {[opacity:1]     | no closing }
            vfx play t:a {[opacity:NaN]}  | pair 1 is not [name:number]
            vfx play t:a {[a:1],opacity}  | pair 2 is not [name:number]
            vfx play t:a {[opacity:1e99]} | opacity must be finite
            vfx play t:a nobody           | No player was found
            vfx play t:a @a {[opacity:1]} | with nothing after it
            vfx set t:a @a                | Expected a map
            vfx set t:all {[opacity:1]}   | is a collection
            vfx stop t:none               | There is no effect t:none
            vfx validate typo             | no effect files in the namespace typo
            """)
    void aBadCommandSaysWhyAndPlaysNothing(String command, String cause, Stage stage) {
        Pack pack = Pack.of(HALF)
                .effect("bad", "{type: 'sky_pattern', anchor: 'comet'}")
                .effect("all", "{type: 'collection', effects: []}");
        Theatre theatre = Theatre.atNight(stage, pack);
        String refusal = theatre.refusal(command);
        assertTrue(refusal.contains(cause), refusal);
        theatre.assertReads(-1);
    }

    @Test
    void onlyListIsForEveryone(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(HALF));
        theatre.game().link().player().isOperator = false;
        Stream.of("play t:a", "playat t:a 0 0 0", "set t:a {[a:1]}", "stop", "stop @a", "validate")
                .forEach(command -> theatre.refusal("vfx " + command));
        assertTrue(theatre.run("vfx list").get(1).startsWith("t:a, vfx_demos:"));
    }

    @Test
    void suggestionsOfferEffectsParamsPlayersAndNamespaces(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of("{type: 'sky_pattern', mask: {shape: 'depth'}}"));
        assertEquals(List.of("vfx play vfx_demos:sky_anchor_moon"), suggest(theatre, "vfx play moon"));
        assertEquals(
                List.of("vfx set t:a {[opacity:1], [anchor_pitch:", "vfx set t:a {[opacity:1], [anchor_yaw:"),
                suggest(theatre, "vfx set t:a {[opacity:1], [anch"));
        assertEquals(
                List.of("vfx playat t:a ~ ~ ~ {[mask.p0.soft:"), suggest(theatre, "vfx playat t:a ~ ~ ~ {[mask.p0.so"));
        assertEquals(List.of("vfx play t:a {[a:1]} tester"), suggest(theatre, "vfx play t:a {[a:1]} te"));
        assertEquals(List.of("vfx validate vfxweaver"), suggest(theatre, "vfx validate wea"));
    }

    private static List<String> suggest(Theatre theatre, String typed) {
        return theatre.game().link().server().suggest(theatre.game().link().player(), typed);
    }

    @Test
    void aBadFileIsRefusedAloneWithItsIdItsKeyAndWhatIsAccepted(Stage stage) {
        String good = Pack.json(HALF).toString();
        Pack pack = Pack.empty()
                .text("data/t/vfx/a.json", "\uFEFF" + good.replace(",", ",\r\n"))
                .effect("deep/figure", "{type: 'sky_pattern', pattern: {figure: 'star'}}")
                .effect("blur", "{type: 'blur'}")
                .effect("blocks", "{type: 'sky_pattern', mask: {shape: 'block'}}")
                .effect("escape", "{type: 'sky_pattern', pattern: {texture: {id: 't:textures/../../../options.txt'}}}")
                .text("data/t/vfx/huge.json", good + " ".repeat(3 << 20))
                .file("data/t/vfx/utf16.json", good.getBytes(StandardCharsets.UTF_16))
                .text("data/t/vfx_curves/flat.json", "{\"points\": []}");
        Theatre theatre = Theatre.atNight(stage, pack);
        assertEquals(
                7,
                Theatre.warningsOf(() -> theatre.play("t:a").assertReads(0.5)).size());
        List<String> chat = new ArrayList<>();
        CommandSyntaxException failure = assertThrows(
                CommandSyntaxException.class, () -> theatre.game().link().run("vfx validate t", chat::add));
        assertEquals("Effects loaded: 1. Files refused: 7.", failure.getMessage());
        assertLinesMatch(
                List.of(
                        ".*curve t:flat .*points: .*",
                        ".*t:blocks .*mask.shape: Ferrolux does not support the mask leaf \"block\"; accepted: circle, .*",
                        ".*t:blur .*type: Ferrolux does not support the type \"blur\"; accepted: light, light_beam, .*",
                        ".*t:deep/figure .*pattern.figure: .*circle, ellipse, rect, polygon.*",
                        ".*t:escape .*pattern.texture.id: .*",
                        ".*t:huge .*limit of 128 KiB",
                        ".*t:utf16 .*save the file as UTF-8"),
                chat);
        assertEquals(List.of("Effects loaded: 6. Files refused: 0."), theatre.run("vfx validate vfx_demos"));
    }

    @Test
    void aReloadChangesARunningEffectAndEndsOneWhoseFileIsGone(Stage stage) {
        Pack pack = Pack.of(Theatre.gauge("{start: 0, end: 1}", "duration: 10"));
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        theatre.ticks(2).assertReads(0.2);
        pack.effect("a", Theatre.gauge("{start: 1, end: 0}", "duration: 10"));
        theatre.game().link().server().reload();
        theatre.ticks(1).assertReads(0.7);
        theatre.game().link().server().setPacks(List.of());
        theatre.ticks(1).assertReads(-1);
    }

    /** The stand-in refuses a packet above the game's limit, and so would the game. */
    @Test
    void aPackLargerThanAPacketArrivesWhole(Stage stage) {
        Pack pack = Pack.empty();
        for (int i = 0; i < 30; i++) {
            pack.text(
                    "data/t/vfx/e" + i + ".json",
                    Pack.json(Theatre.gauge("" + i / 30.0, "duration: 9")) + "\n".repeat(100_000));
        }
        Theatre theatre = Theatre.atNight(stage, pack);
        for (int i : new int[] {0, 15, 29, 9}) {
            theatre.play("t:e" + i).assertReads(i / 30.0);
        }
    }
}

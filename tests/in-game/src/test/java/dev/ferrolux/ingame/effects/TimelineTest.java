package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.Link;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.resources.sounds.SimpleSoundInstance;
import net.minecraft.client.sounds.SoundManager;
import net.minecraft.resources.Identifier;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clocks, bindings, collections and sounds, as they come through the game. The Rust tests hold the finer rules. */
@InGame
class TimelineTest {
    private static final String RAMP = Theatre.gauge("{start: 0, end: 1}", "duration: 10");

    @Test
    void timeRunsBetweenTicksStandsInAPauseAndSurvivesAChangeOfDimension(Stage stage) {
        Theatre theatre =
                Theatre.atNight(stage, Pack.of(RAMP)).ticks(30).play("t:a").ticks(2);
        assertEquals(0.25, theatre.reading(0.5f), 0.005);
        theatre.game().setPaused(true);
        assertEquals(0.25, theatre.ticks(20).reading(0.9f), 0.005);
        theatre.game().setPaused(false);
        theatre.game().join(new World(Dimension.OVERWORLD));
        theatre.ticks(4).assertReads(0.6);
        theatre.ticks(4).assertReads(-1);
    }

    /** It rises to 1 and ends at 0.5, unlike any built-in easing. */
    @Test
    void aNamedCurveArrivesWithItsEffectAndShapesTheLastTick(Stage stage) {
        Pack pack = Pack.of(Theatre.gauge(
                        "{start: 0, end: 1}", "duration: 10, persistent: true, fade_ticks: 0, easing: 't:z/peak'"))
                .text("data/t/vfx_curves/z/peak.json", "{\"points\": [[0, 0], [0.5, 1], [1, 0.5]]}");
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        theatre.ticks(5).assertReads(1);
        assertEquals(0.55, theatre.ticks(4).reading(0.5f), 0.005);
        theatre.ticks(1).assertReads(0.5);
        theatre.reconnectAfter(3);
        theatre.assertReads(0.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {bind: 'health'}                                  | 0.25
            {bind: 'hunger', invert: true}                    | 0.4
            {expr: 'time_of_day'}                             | 0.75
            {expr: 'light_level'}                             | 0.2667
            {expr: '(y - player_y) / 10'}                     | 0.162
            {bind: 'scoreboard', objective: 'o', range: 10}   | 0.3
            {bind: 'scoreboard', objective: 'o', holder: '#x'}| 0.5
            {bind: 'scoreboard', objective: 'none'}           | 0
            {bind: 'entity', selector: 'tester', point: 'feet', offset: [0, 2, 0]} | 0.38
            """)
    void bindingsReadTheGame(String param, double expected, Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(Theatre.gauge(param, "duration: 9")));
        Minecraft.getInstance().player.setHealth(5);
        Minecraft.getInstance().player.getFoodData().setFoodLevel(12);
        theatre.game().link().server().getScoreboard().set(Link.PLAYER_NAME, "o", 3);
        theatre.game().link().server().getScoreboard().set("#x", "o", 8);
        theatre.play("t:a").ticks(1).assertReads(expected);
    }

    @Test
    void aScoreFollowsTheServer(Stage stage) {
        Pack pack = Pack.of("{type: 'collection', effects: [{effect: 't:b'}]}")
                .effect("b", Theatre.gauge("{bind: 'scoreboard', objective: 'o', range: 10}", "duration: 9"));
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        for (int score : new int[] {2, 7}) {
            theatre.game().link().server().getScoreboard().set(Link.PLAYER_NAME, "o", score);
            theatre.ticks(1).assertReads(score / 10.0);
        }
    }

    @Test
    void stoppingACollectionCancelsItsQueuedAndNestedChildren(Stage stage) {
        Pack pack = Pack.of(
                        "{type: 'collection', effects: [{effect: 't:ramp', delay: 2}, {effect: 't:inner', delay: 15}]}")
                .effect("inner", "{type: 'collection', effects: [{effect: 't:ramp', delay: 5}]}")
                .effect("ramp", RAMP);
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        theatre.ticks(5).assertReads(0.3);
        theatre.ticks(19).assertReads(0.4);
        theatre.ticks(10).play("t:a").ticks(17).run("vfx stop t:a");
        theatre.ticks(7).assertReads(-1);
        theatre.play("t:a").run("vfx stop t:a");
        theatre.ticks(5).assertReads(-1);
    }

    @Test
    void aSoundPlaysOnceAndNotAgainOnALoopOrAReconnect(Stage stage) {
        Pack pack = Pack.of(
                        "{type: 'light_beam', loop: true, duration: 3, sound: 't:hum', params: {volume: 0.5, pitch: 2}}")
                .effect("b", "{type: 'light_beam', sound: 'block.bell.use', sound_pos: [1.7, 64, 3]}");
        Theatre theatre = Theatre.atNight(stage, pack);
        SoundManager sounds = Minecraft.getInstance().getSoundManager();
        sounds.takePlayed();
        theatre.play("t:a").play("t:b").shoot();
        theatre.ticks(5).shoot();
        theatre.reconnectAfter(1);
        theatre.shoot();
        assertEquals(
                List.of(
                        new SimpleSoundInstance(
                                new SoundEvent(Identifier.parse("t:hum")), SoundSource.UI, 0.5f, 2, null),
                        new SimpleSoundInstance(
                                new SoundEvent(Identifier.parse("block.bell.use")),
                                SoundSource.BLOCKS,
                                1,
                                1,
                                new Vec3(1.5, 64.5, 3.5))),
                sounds.takePlayed());
    }
}

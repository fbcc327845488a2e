package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.effect.EffectPlay;
import dev.ferrolux.api.effect.FerroluxEffects;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.minecraft.resources.Identifier;
import net.minecraft.util.Util;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

@InGame
class ReconnectTest {
    private static final String RAMP = Theatre.gauge("{start: 0, end: 1}", "duration: 100");

    @Test
    void anEffectGoesOnWhereItWouldHaveBeenAndStaysOverOnceItIs(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(RAMP)).play("t:a").ticks(20);
        theatre.reconnectAfter(29);
        theatre.assertReads(0.5);
        // A server with nobody on it stops ticking, but time passes.
        Util.passMillis(2500);
        theatre.reconnectAfter(0);
        theatre.assertReads(-1);
    }

    @Test
    void anotherServerKnowsNothingOfTheLastOnesEffects(Stage stage) {
        Theatre.atNight(stage, Pack.of(RAMP)).play("t:a").ticks(20).assertReads(0.2);
        Theatre.atNight(stage, Pack.of(RAMP)).ticks(1).assertReads(-1);
    }

    @Test
    void aLastingEffectOutlivesThousandsOfEditsAndShortPlays(Stage stage) {
        Pack pack = Pack.of(Theatre.gauge("0", "duration: -1"))
                .effect("flash", "{type: 'light_beam', duration: 5000, params: {intensity: 0}}");
        Theatre theatre = Theatre.atNight(stage, pack).play("t:a");
        for (int i = 1; i <= 1500; i++) {
            theatre.play("t:flash").run("vfx set t:a {[color_r:" + i / 2000.0 + "]}");
        }
        theatre.reconnectAfter(20);
        theatre.assertReads(0.75);
    }

    /** Beams add up, so the picture tells how many instances run and how far each has come. */
    @Test
    void afterAnyCallsAPlayerWhoReconnectsSeesWhatOneWhoStayedSees(Stage stage) {
        String beam =
                "{type: 'light_beam', %s, fade_ticks: 0, positions: [[%d, 60, 12]], params: {intensity: {expr: '0.02 + t / 3000'}}}";
        Pack pack = Pack.empty()
                .effect("short", beam.formatted("duration: 12", -6))
                .effect("long", beam.formatted("duration: 45", 0))
                .effect("lasting", beam.formatted("duration: -1", 6))
                .effect(
                        "few",
                        "{type: 'collection', effects: [{effect: 't:short', delay: 3.5}, {effect: 't:long', delay: 14.5}]}")
                .effect(
                        "more",
                        "{type: 'collection', effects: [{effect: 't:few', delay: 6}, {effect: 't:lasting', delay: 9.5}]}");
        Theatre theatre = Theatre.open(stage, pack, "size: [64, 36]");
        Random random = new Random(11);
        int withSomething = 0;
        for (int round = 0; round < 150; round++) {
            List<Long> instances = new ArrayList<>(List.of(0L));
            FerroluxEffects.of(theatre.game().link().player()).stopAll();
            for (int step = 0; step < 10; step++) {
                callAtRandom(FerroluxEffects.of(theatre.game().link().player()), random, instances);
                // The call leaves at the end of the server's tick, and from then on both clocks count alike.
                theatre.ticks(1 + random.nextInt(9));
            }
            Shot stayed = theatre.shoot();
            World world = theatre.game().world();
            theatre.game().leave();
            theatre.game().join(world);
            theatre.game().link().server().tick();
            theatre.shoot().after().assertSameAs(stayed.after());
            withSomething += stayed.changedShare() > 0 ? 1 : 0;
        }
        assertTrue(withSomething > 100);
    }

    private static void callAtRandom(EffectControl control, Random random, List<Long> instances) {
        List<String> names = List.of("short", "long", "lasting", "few", "more");
        Identifier any = Identifier.parse("t:" + names.get(random.nextInt(5)));
        Identifier drawn = Identifier.parse("t:" + names.get(random.nextInt(3)));
        long instance = instances.get(random.nextInt(instances.size()));
        switch (random.nextInt(10)) {
            case 0 -> control.stop(any);
            case 1 -> control.stop(instance);
            case 2 -> control.move(instance, new Vec3(random.nextInt(-9, 9), 60, 14));
            case 3 -> control.set(drawn, Map.of("red", random.nextFloat(0.1f, 1)));
            case 4 -> control.setKeyframe(drawn, "green", -20, random.nextFloat(0.1f, 1), "linear");
            case 5 ->
                instances.add(
                        control.play(EffectPlay.of(any).withInstance(instance).withDuration(random.nextInt(-1, 30))));
            default -> instances.add(control.play(any));
        }
    }
}

package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.effect.EffectPlay;
import dev.ferrolux.api.effect.FerroluxEffects;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@InGame
class EffectApiTest {
    private static final String RAMP = Theatre.gauge("{start: 0, end: 1}", "duration: 10");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theServerAndTheClientOfferTheSame(boolean onServer, Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(RAMP)).ticks(1);
        Identifier ramp = Identifier.parse("t:a");
        EffectControl control =
                onServer ? FerroluxEffects.of(theatre.game().link().player()) : FerroluxEffects.client();
        long first = CompletableFuture.supplyAsync(
                        () -> control.play(EffectPlay.of(ramp).withDuration(40).withEasing("ease_in_quad")))
                .join();
        theatre.ticks(20).assertReads(0.25);
        long second = control.play(EffectPlay.of(ramp).withParam("color_r", 0.9f));
        theatre.ticks(1).assertReads(0.9);
        control.stop(second);
        theatre.ticks(3).assertReads(0.36);
        assertEquals(first, control.play(EffectPlay.of(ramp).withInstance(first).withDuration(-1)));
        theatre.ticks(50).assertReads(1);
        control.setExpression(ramp, "color_r", "t / 100");
        theatre.ticks(10).assertReads(0.6);
        control.setKeyframe(ramp, "color_r", -10, 0.2f, "linear");
        theatre.ticks(5).assertReads(0.4);
        control.set(ramp, Map.of("color_r", 0.7f));
        theatre.ticks(1).assertReads(0.7);
        control.stop(ramp);
        theatre.ticks(1).assertReads(-1);
    }

    @Test
    void aBeamStandsAtExactPointsAndMoves(Stage stage) {
        Theatre theatre = Theatre.open(
                        stage, Pack.of("{type: 'light_beam', params: {radius: 0.5}}"), "camera: {pos: [0, 70, 0]}")
                .ticks(1);
        EffectControl client = FerroluxEffects.client();
        EffectPlay beam = EffectPlay.of(Identifier.parse("t:a"));
        long instance = client.play(beam.withPosition(new Vec3(0, 60, -10)));
        assertEquals(0, theatre.shoot().changedShare());
        client.move(instance, new Vec3(0, 60, 10));
        Shot moved = theatre.shoot();
        assertTrue(moved.isChanged(45 * 161 + 80));
        client.stopAll();
        client.play(beam.withPositions(List.of(new Vec3(0, 60, 10), new Vec3(0, 60, -10))));
        theatre.shoot().after().assertSameAs(moved.after());
    }

    @Test
    void aServersFileBeatsARegisteredOneWhichBeatsAResourcePacks(Stage stage) {
        Identifier id = Identifier.parse("t:a");
        Pack pack = Pack.empty()
                .text(
                        "assets/t/vfx/a.json",
                        Pack.json(Theatre.gauge("0.2", "duration: 99")).toString());
        Theatre theatre = Theatre.atNight(stage, pack);
        FerroluxEffects.client().play(id);
        theatre.assertReads(0.2);
        try {
            FerroluxEffects.register(
                    id, Pack.json(Theatre.gauge("0.4", "duration: 99")).toString());
            theatre.assertReads(0.4);
            pack.effect("a", Theatre.gauge("0.6", "duration: 99"));
            theatre.game().link().server().reload();
            theatre.ticks(1).assertReads(0.6);
            theatre.game().link().server().setPacks(List.of());
            theatre.ticks(1).assertReads(0.4);
        } finally {
            FerroluxEffects.unregister(id);
        }
        theatre.assertReads(0.2);
    }

    @Test
    void aBadArgumentIsNamed() {
        Identifier id = Identifier.parse("t:a");
        EffectControl client = FerroluxEffects.client();
        Map.<String, Executable>of(
                        "effect", () -> client.stop(null),
                        "opacity", () -> EffectPlay.of(id).withParam("opacity", Float.NaN),
                        "duration", () -> EffectPlay.of(id).withDuration(-2),
                        "position", () -> client.move(1, new Vec3(0, Double.POSITIVE_INFINITY, 0)),
                        "positions", () -> EffectPlay.of(id).withPositions(Collections.nCopies(4097, Vec3.ZERO)),
                        "param", () -> client.setExpression(id, "", "1"),
                        "expression", () -> client.setExpression(id, "a", "1".repeat(4097)),
                        "time", () -> client.setKeyframe(id, "a", Float.NaN, 0, "linear"),
                        "player", () -> FerroluxEffects.of(null))
                .forEach((name, call) -> assertTrue(
                        assertThrows(IllegalArgumentException.class, call)
                                .getMessage()
                                .startsWith(name),
                        name));
    }
}

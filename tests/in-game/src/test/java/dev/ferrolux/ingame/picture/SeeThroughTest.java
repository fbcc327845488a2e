package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.joml.Vector2i;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Water and stained glass write depth, which hides what lies behind them. No light here reaches them. */
class SeeThroughTest extends InTheStudio {
    @Test
    void theSeabedLightsUpAndHasShadows() {
        Shot shot = studio.shoot(new Sketch(0.5, 66, 0.5, "pitch: 90")
                .fill(-12, 55, -12, 12, 63, 12, "sand")
                .fill(-11, 56, -11, 11, 63, 11, "water")
                .block(1, 56, 0, "stone")
                .light(0.5, 56.9, 0.5, "radius: 6, brightness: 4, " + SHADOWS));
        assertLitOnOneSide(shot, shot.gain(-1.8, 56, 0.5), shot.gain(2.8, 56, 0.5));
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"yellow_stained_glass", "yellow_stained_glass_pane[east=true,west=true]"})
    void theRoomBehindAWindowLightsUpAndHasShadows(String window) {
        Shot shot = studio.shoot(new Sketch(0.5, 66.5, -2, "yaw: 0")
                .room(-6, 64, 1, 6, 69, 8, "white_concrete")
                .fill(-4, 64, 0, 4, 69, 0, window)
                .block(1, 66, 8, "stone")
                .light(0.5, 66.5, 8.1, "radius: 6, brightness: 4, " + SHADOWS));
        assertLitOnOneSide(shot, shot.gain(-1.8, 66.5, 9), shot.gain(2.8, 66.5, 9));
    }

    @Test
    void anEntityUnderWaterHidesTheShadowsBehindIt() {
        Shot[] shots = new Shot[2];
        for (int i = 0; i < shots.length; i++) {
            // The stone shadows the wall behind the entity, but not the entity.
            shots[i] = studio.shoot(new Sketch(0.5, 65, -1.5, "yaw: 0")
                    .room(-6, 64, -4, 6, 68, 3, "white_concrete")
                    .fill(-6, 64, -4, 6, 68, 3, "water")
                    .fill(2, 64, 1, 2, 68, 2, i == 0 ? "water" : "stone")
                    .entity(0.5, 64, 0.5, 0.9, 1.8)
                    .light(4.5, 65, -2, "radius: 14, brightness: 8, " + SHADOWS));
        }
        Vector2i chest = shots[0].pixel(0.5, 65.1, 0.3);
        shots[0].check(shots[0].gain(chest.x, chest.y) > 8, "the entity is not lit");
        assertEquals(shots[0].gain(chest.x, chest.y), shots[1].gain(chest.x, chest.y), 1);
        shots[1].assertMatchesReference();
    }

    private static void assertLitOnOneSide(Shot shot, int inTheOpen, int behindTheBlock) {
        shot.check(
                inTheOpen > 20 && behindTheBlock == 0,
                "gained %d in the open and %d behind the block",
                inTheOpen,
                behindTheBlock);
    }
}

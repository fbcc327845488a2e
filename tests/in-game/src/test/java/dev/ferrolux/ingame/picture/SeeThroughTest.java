package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;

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

    private static void assertLitOnOneSide(Shot shot, int inTheOpen, int behindTheBlock) {
        shot.check(
                inTheOpen > 20 && behindTheBlock == 0,
                "gained %d in the open and %d behind the block",
                inTheOpen,
                behindTheBlock);
    }
}

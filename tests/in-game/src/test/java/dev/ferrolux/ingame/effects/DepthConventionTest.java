package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Earlier versions of the game, and some shader mods, have forward depth. */
@InGame
class DepthConventionTest {
    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false"})
    void eachTypeKeepsToItsOwnPixels(boolean reversed, boolean zeroToOne, Stage stage) {
        Theatre.atNight(stage, Pack.empty());
        int[] pixels = OwnEngine.draw(
                Map.of(
                        "t:sky",
                                Pack.json(
                                                "{type: 'sky_pattern', params: {color_r: 0, color_b: 0}, pattern: {radius: 9}}")
                                        .toString(),
                        "t:wall", Pack.json("""
                        {type: 'surface_pattern', params: {color_r: 0, color_g: 0}, pattern: {radius: 99, center: [0, 0, 0]},
                         surface: {faces: ['north'], min: 9.9, max: 10.1}}""").toString()),
                reversed,
                zeroToOne);
        for (int i = 0; i < pixels.length; i++) {
            assertEquals(
                    i % OwnEngine.SIDE < OwnEngine.SIDE / 2 ? 0x0000ff : 0x00ff00, pixels[i] & 0xffffff, "pixel " + i);
        }
        pixels = OwnEngine.draw(Map.of("t:beam", Pack.json("""
                {type: 'light_beam', positions: [[-99, 0, 30]], params: {dir_x: 1, dir_y: 0, height: 200, radius: 4}}""").toString()), reversed, zeroToOne);
        int row = OwnEngine.SIDE * OwnEngine.SIDE / 2;
        assertEquals(0, pixels[row + 4] & 0xffffff);
        assertNotEquals(0, pixels[row + 28] & 0xffffff);
    }
}

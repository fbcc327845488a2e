package dev.ferrolux.ingame.host;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;

/** A small night scene that uses every light shape, both kinds of shadow, and blocks that light passes through. */
final class Yard {
    static final String SCENE = """
            {
              "size": [320, 180],
              "day_time": 18000,
              "camera": {"pos": [0.5, 69, -7.5], "yaw": 0, "pitch": 35},
              "fill": [
                {"from": [-14, 63, -10], "to": [14, 63, 14], "block": "minecraft:stone"},
                {"from": [2, 64, 1], "to": [2, 66, 1], "block": "minecraft:oak_planks"},
                {"from": [-2, 64, 0], "to": [-1, 64, 0], "block": "minecraft:oak_slab[type=bottom]"},
                {"from": [-1, 64, 4], "to": [1, 65, 4], "block": "minecraft:red_stained_glass"},
                {"from": [-6, 62, 2], "to": [-4, 62, 4], "block": "minecraft:sand"},
                {"from": [-6, 63, 2], "to": [-4, 63, 4], "block": "minecraft:water"}
              ],
              "entities": [{"type": "minecraft:zombie", "pos": [-2.5, 64, 2.5], "size": [0.6, 1.95]}],
              "lights": [
                {"shape": "point", "pos": [0.5, 65.5, 1.5], "color": "#ffa040", "brightness": 1.5, "radius": 10,
                 "shadows": {"mode": "world"}, "circle": {"radius": 0.4, "period_ticks": 40}},
                {"shape": "spot", "pos": [6.5, 68, 0.5], "color": "#4080ff", "brightness": 2, "range": 12,
                 "direction": [-0.5, -1, 0.2], "cone_degrees": [15, 30], "volumetric": 0.5, "shadows": {"mode": "screen"}},
                {"shape": "beam", "pos": [-5, 64.8, -3], "end": [-5, 64.8, 3], "color": "#40ff80", "radius": 3},
                {"shape": "area", "pos": [0.5, 66, 8], "direction": [0, -1, 0], "size": [4, 1], "range": 6,
                 "color": "#ff40c0", "shadows": {"mode": "world"}}
              ]
            }
            """;

    private Yard() {}

    /** Joins the yard afresh and returns its settled picture, having checked that the lights show in it. */
    static Picture photograph(Stage stage) {
        stage.show(SCENE);
        return photographAgain(stage);
    }

    static Picture photographAgain(Stage stage) {
        stage.settle();
        double lit = WorldHookProbe.shareChanged(stage);
        assertTrue(lit > 0.15, "the lights changed only this share of the pixels: " + lit);
        return stage.picture();
    }

    /** Three frames to a tick, as at 60 frames a second. */
    static void play(Stage stage, int ticks, Runnable afterFrame) {
        for (int tick = 0; tick < ticks; tick++) {
            stage.tick();
            for (int third = 0; third < 3; third++) {
                stage.frame(third / 3f);
                afterFrame.run();
            }
        }
    }
}

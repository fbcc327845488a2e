package dev.ferrolux.ingame.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.opengl.GL11C.*;

import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.awt.Color;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How light is put on the frame. */
class BlendTest extends InTheStudio {
    private static final int MIDDLE_X = 160;
    private static final int MIDDLE_Y = 90;

    @Test
    void brightOverlapsRollOffAndKeepTheirHue() {
        int previous = 0;
        for (int lights : new int[] {1, 3, 9, 27}) {
            Sketch sketch = wallFrom(4).room(-5, 60, -5, 5, 68, -1, "white_concrete");
            for (int i = 0; i < lights; i++) {
                sketch.light(0.01 * i, 64, -2, "radius: 10, brightness: 0.5, color: '#ff8040'");
            }
            Picture lit = studio.shoot(sketch).lit();
            int red = lit.red(MIDDLE_X, MIDDLE_Y);
            float[] colour = Color.RGBtoHSB(red, lit.green(MIDDLE_X, MIDDLE_Y), lit.blue(MIDDLE_X, MIDDLE_Y), null);
            assertEquals(20, 360 * colour[0], 3, "hue under " + lights);
            assertEquals(0.75, colour[1], 0.08, "saturation under " + lights);
            assertEquals(
                    Math.clamp(red, previous + 3, 254), red, "brighter than before, yet not clipped, under " + lights);
            previous = red;
        }
    }

    /** A plane that only another mod's renderer knows of: the volume holds air there, or the wall just behind. */
    @ParameterizedTest(name = "{0} blocks before the wall")
    @ValueSource(floats = {0.1f, 1.5f})
    void aQuadOfColourAndDepthAloneIsLitSmoothlyAndHidesTheWall(float gap) {
        Sketch sketch = wallFrom(4).light(0.5, 64.3, -3.5, "radius: 8, " + Sketch.SHADOWS);
        for (int cell = 0; cell < 81; cell += 2) {
            sketch.block(cell % 9 - 4, 60 + cell / 9, 0, "red_wool");
        }
        drawQuadAt(4 - gap);
        Shot shot = studio.shoot(sketch);
        for (int y = 46; y < 134; y++) {
            for (int x = 81; x < 239; x++) {
                shot.check(shot.gain(x, y) > 10, "unlit at %d, %d", x, y);
                shot.check(
                        Shot.levels(shot.lit(), x, y).equals(Shot.levels(shot.lit(), x + 1, y + 1), 3),
                        "an edge at %d, %d",
                        x,
                        y);
            }
        }
    }

    @Test
    void aWideDimLightFallsOffLevelByLevelWithNoDitherOrBands() {
        drawQuadAt(30);
        Shot shot = studio.shoot(
                new Sketch(0, 64, 0, "fov: 90").light(0, 64, 20, "radius: 40, brightness: 0.4, color: '#ffb060'"));
        for (int x = MIDDLE_X; x < 239; x++) {
            Vector3d fall = Shot.levels(shot.lit(), x, MIDDLE_Y).sub(Shot.levels(shot.lit(), x + 1, MIDDLE_Y));
            shot.check(fall.equals(new Vector3d(1), 1), "falls by %s at %d", fall, x);
        }
        shot.check(shot.gain(MIDDLE_X, MIDDLE_Y) > shot.gain(239, MIDDLE_Y) + 30, "the light hardly falls off");
    }

    /** The Nether's fog runs from 10 blocks to 96, so it is a half at 53. */
    @Test
    void fogDimsTheAddedLight() {
        double[] gains = new double[2];
        for (int i = 0; i < gains.length; i++) {
            Shot shot = studio.shoot(wallFrom(i == 0 ? 8 : 53)
                    .with("dimension: 'the_nether'")
                    .light(0, 64, -2, "radius: 10, brightness: 0.5"));
            for (int x = MIDDLE_X - 20; x < MIDDLE_X + 20; x++) {
                gains[i] += shot.gain(x, MIDDLE_Y);
            }
        }
        assertEquals(0.5, gains[1] / gains[0], 0.03);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"red_stained_glass", "water", "glass"})
    void aNearlyDarkLightLeavesTheFogBehindGlassAsItWas(String glass) {
        Shot shot = studio.shoot(wallFrom(53)
                .with("dimension: 'the_nether'")
                .fill(-2, 62, -48, 2, 66, -48, glass)
                .light(0, 64, -50, "radius: 100, brightness: 0.0002"));
        shot.lit().assertCloseTo(shot.unlit(), 1, 0);
    }

    /** Has a mod draw one flat colour over the middle of every frame, facing the camera. */
    private void drawQuadAt(float distance) {
        stage.listen(new GameListener() {
            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget target) {
                float z = view.projection().transformProject(0, 0, -distance, new Vector3f()).z;
                glScissor(target.width() / 4, target.height() / 4, target.width() / 2, target.height() / 2);
                glClearColor(0.07f, 0.07f, 0.12f, 1);
                glClearDepth(stage.game().window().gl().zeroToOne() ? z : (z + 1) / 2);
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            }
        });
    }

    /** A white wall in the plane z = 0, which looks equally large from any distance. */
    private static Sketch wallFrom(double distance) {
        return new Sketch(0, 64, -distance, "fov: " + Math.toDegrees(2 * Math.atan(2.5 / distance)))
                .fill(-6, 60, 0, 6, 68, 0, "white_concrete");
    }
}

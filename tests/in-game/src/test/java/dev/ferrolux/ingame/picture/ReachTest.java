package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.sandbox.world.CameraPose;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shadows far from their light, from the camera, and from the middle of the world. */
class ReachTest extends InTheStudio {
    private static final int MOST_FRAMES = 2000;

    @Test
    void aLightOfRadius110IsShadowedFromAfarAndNeverLeaksWhileItsBlocksArrive() {
        // The caster is 80 blocks from the camera, and its edge lies in the plane z = 0 with the light.
        stage.show(new Sketch(-4, 64, 0, "yaw: -90")
                .with("size: [96, 54]")
                .fill(0, 58, -8, 0, 70, 8, "white_concrete")
                .fill(-85, 60, 0, -85, 68, 4, "stone")
                .light(-90, 64, 0, "radius: 110, brightness: 32, max_render_distance: 448, " + SHADOWS)
                .toString());
        Shot shot;
        int frames = 0;
        do {
            assertTrue(frames++ < MOST_FRAMES, "the light did not settle");
            stage.tick();
            shot = studio.frame();
            shot.check(shot.gain(0, 64, 1) == 0, "light leaked in frame %d", frames);
        } while (!FerroluxLights.lights().diagnostics().settled());
        shot.check(shot.gain(0, 64, -1) > 50, "the wall beside the shadow is dark");
    }

    @Test
    void aFlashWithoutShadowsHasItsWholeRadiusInItsFirstFrame() {
        stage.show(new Sketch(0.5, 80, -20, "pitch: 14")
                .fill(-80, 63, -30, 80, 63, 110, "stone")
                .light(0.5, 90, 0.5, "radius: 110, brightness: 8")
                .toString());
        Shot first = studio.frame();
        assertFalse(FerroluxLights.lights().diagnostics().settled(), "all blocks came at once");
        int settled = studio.settled().gain(0.5, 64, 70);
        first.check(settled > 12, "the far ground gains only %d", settled);
        assertEquals(settled, first.gain(0.5, 64, 70), 3);
    }

    @Test
    void aBeamOf200BlocksCastsShadowsAtBothEnds() {
        Sketch sketch = new Sketch(-90, 70, 0, "pitch: 90")
                .with("size: [96, 96]")
                .fill(-100, 63, -8, 100, 63, 8, "white_concrete")
                .fill(-100, 64, 1, 100, 65, 1, "stone")
                .light(-100, 65, 0, "shape: 'beam', end: [100, 65, 0], radius: 8, " + SHADOWS);
        stage.show(sketch.toString());
        for (int x : new int[] {-97, 97}) {
            stage.game().setCamera(new CameraPose(new Vector3d(x, 72, 1.5), 0, 90));
            Shot shot = studio.settled();
            shot.check(shot.gain(x, 64, -3) > 30 && shot.gain(x, 64, 3) == 0, "no shadow at x = %d", x);
        }
    }

    @Test
    void aLightBeyondTheDefaultRenderDistanceHasItsShadow() {
        Shot shot = studio.shoot(new Sketch(0, 66, -160, "yaw: 0, fov: 4")
                .fill(-10, 60, 0, 10, 72, 0, "white_concrete")
                .fill(1, 60, -2, 1, 72, -1, "stone")
                .light(0, 66, -1.5, "radius: 12, max_render_distance: 448, " + SHADOWS));
        shot.check(shot.gain(-3, 66, 0) > 30 && shot.gain(3, 66, 0) == 0, "no shadow");
    }

    /** Floats lose the sixteenths of a block from half a million blocks out, and whole blocks from 8.4 million. */
    @ParameterizedTest(name = "at {0}")
    @ValueSource(ints = {-29_999_744, 29_999_744})
    void thePictureAtTheWorldBorderIsThatAtTheOrigin(int offset) {
        studio.shoot(yardAt(offset)).lit().assertCloseTo(studio.shoot(yardAt(0)).lit(), 2, 0.001);
    }

    private static Sketch yardAt(int at) {
        return new Sketch(at + 0.3, 67.6, at - 4.7, "yaw: 10, pitch: 35")
                .fill(at - 8, 63, at - 8, at + 8, 63, at + 8, "sand")
                .fill(at - 3, 64, at, at + 2, 64, at, "oak_fence[east=true,west=true]")
                .block(at - 2, 64, at - 2, "oak_stairs")
                .fill(at + 3, 63, at - 2, at + 4, 63, at + 1, "water")
                .entity(at + 1.7, 64, at - 1.4, 0.6, 1.8)
                .light(at + 0.37, 65.3, at + 1.81, "radius: 12, brightness: 2, " + SHADOWS);
    }
}

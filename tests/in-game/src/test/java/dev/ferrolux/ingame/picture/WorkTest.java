package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderQuality;
import dev.ferrolux.api.render.light.client.FerroluxLights;
import dev.ferrolux.api.render.light.client.LightBudget;
import dev.ferrolux.api.render.light.client.LightWork;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Counted work and memory, which unlike time are the same on every GPU. */
class WorkTest extends InTheStudio {
    /** 4,096 lights and ray steps, and the few that are under way when they are used up. */
    private static final int CAP = 4096 + 8;

    @Test
    void lowQualityQuartersTheWorkFromTheNextFrameAndStillLightsTheScene() {
        Shot high = studio.shoot(RandomWorld.of(7).with("size: [1280, 720]"));
        long highWork = total(studio.work());
        FerroluxRenderSystem.setQuality(RenderQuality.LOW);
        long lowWork = total(studio.work());
        assertTrue(lowWork > 0 && 4 * lowWork <= highWork, lowWork + " against " + highWork);
        studio.frame().lit().assertCloseTo(high.lit(), 16, 0.03);
    }

    @Test
    void noCrowdOfLightsTakesAPointPastTheCap() {
        Sketch sketch = new Sketch(0, 66, 0, "pitch: 90").with("size: [48, 48]").fill(-4, 63, -4, 4, 63, 4, "sand");
        Random random = new Random(1);
        for (int i = 0; i < LightBudget.CAP; i++) {
            sketch.light(
                    random.nextDouble(-20, 20),
                    random.nextDouble(80, 90),
                    random.nextDouble(-20, 20),
                    "radius: 60, brightness: 0.01, " + SHADOWS);
        }
        // Leaves keep every ray going to its end.
        Shot shot = studio.shoot(sketch.fill(-8, 70, -8, 8, 70, 8, "oak_leaves"));
        LightWork work = studio.work();
        assertTrue(work.samples() > 0 && total(work) <= CAP * work.samples(), work.toString());
        shot.check(shot.gain(24, 24) > 8, "the floor went dark");
    }

    @Test
    void aThousandLightsBehindAWallChangeNoPixelAndTraceNoRay() {
        Sketch sketch = new Sketch(0, 66, -7, "yaw: 15")
                .room(-12, 64, -8, 12, 69, -1, "stone")
                .room(-12, 64, 2, 12, 69, 24, "stone")
                .block(-1, 64, -2, "oak_fence")
                .light(0, 65, -4, "radius: 8, " + SHADOWS);
        Shot alone = studio.shoot(sketch);
        LightWork workAlone = studio.work();

        Random random = new Random(2);
        for (int i = 0; i < 1000; i++) {
            // Nearer to the wall, they would reach the floor on this side, and only a ray could tell that they are
            // hidden.
            sketch.light(
                    random.nextDouble(-11, 11),
                    random.nextDouble(64.5, 69),
                    random.nextDouble(6.5, 24),
                    "radius: 6, " + SHADOWS);
        }
        Shot crowded = studio.shoot(sketch);
        LightWork work = studio.work();
        crowded.lit().assertCloseTo(alone.lit(), 1, 0);
        assertTrue(workAlone.rays() > 0 && work.rays() <= 1.05 * workAlone.rays(), work + " against " + workAlone);
    }

    @Test
    void aThousandShadowedLightsNeedUnder64MibAt1080p() {
        stage.show(Studio.benchmarkScene("crowd-1024").withSize(1920, 1080));
        studio.settled();
        assertEquals(1024, FerroluxLights.lights().stats().shadowed());
        long bytes = FerroluxLights.lights().diagnostics().gpuBytes();
        assertTrue(bytes > 0 && bytes < 64 << 20, bytes + " bytes");
    }

    private static long total(LightWork work) {
        return work.lightsEvaluated() + work.raySteps();
    }
}

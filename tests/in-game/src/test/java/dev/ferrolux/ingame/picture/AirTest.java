package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.SHADOWS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.api.render.client.FerroluxRenderSystem;
import dev.ferrolux.api.render.client.RenderQuality;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Light in the air, against "Air" in docs/lighting-model.md. The lights hang in an empty world, 12 blocks ahead. */
class AirTest extends InTheStudio {
    private static final Vector3d EYE = new Vector3d(0.5, 70.5, -11.5);
    private static final Vector3d LAMP = new Vector3d(0.5, 73.5, 0.5);
    private static final String DOWNLIGHT = "shape: 'spot', direction: [0, -1, 0], range: 10, cone_degrees: [20, 35]";
    private static final Vector3d DOWN = new Vector3d(0, -1, 0);

    enum Lamp {
        POINT("radius: 5", at -> falloff(at.distance(LAMP) / 5)),
        SPOT(DOWNLIGHT, at -> shine(at.sub(LAMP, new Vector3d()), 10, 20, 35)),
        BEAM(
                "shape: 'beam', end: [0.5, 66.5, 0.5], radius: 4",
                at -> falloff(at.distance(0.5, Math.clamp(at.y, 66.5, 73.5), 0.5) / 4)),
        AREA("shape: 'area', direction: [0, -1, 0], size: [3, 3], range: 6", at -> {
            Vector3d source = new Vector3d(Math.clamp(at.x, -1, 2), LAMP.y, Math.clamp(at.z, -1, 2));
            return shine(at.sub(source, source), 6, 0, 90);
        });

        final String members;
        final ToDoubleFunction<Vector3d> density;

        Lamp(String members, ToDoubleFunction<Vector3d> density) {
            this.members = members;
            this.density = density;
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachShapeGlowsAsTheModelSays(Lamp lamp) {
        Shot shot = studio.shoot(lit(view(), lamp.members));
        for (double y = 67.7; y < 73; y += 1.1) {
            for (double x = -2.3; x < 3; x += 0.7) {
                assertGlow(shot, new Vector3d(x, y, 0.5), 40, lamp.density, 4);
            }
        }
    }

    @Test
    void withoutTheKeyTheAirStaysClear() {
        Shot shot = studio.shoot(view().light(LAMP.x, LAMP.y, LAMP.z, DOWNLIGHT));
        shot.lit().assertSameAs(shot.unlit());
    }

    @ParameterizedTest
    @EnumSource
    void aPostInFrontHasNoHaloAndLeavesNoHole(RenderQuality quality) {
        FerroluxRenderSystem.setQuality(quality);
        Shot open = studio.shoot(lit(view(), DOWNLIGHT));
        Shot shot = studio.shoot(lit(view().fill(0, 66, -8, 0, 74, -8, "oak_fence"), DOWNLIGHT));
        int row = shot.pixel(0.5, 70.5, 0.5).y;
        int covered = 0;
        for (int x = 0; x < shot.lit().width(); x++) {
            boolean isPost = shot.unlit().at(x, row) != open.unlit().at(x, row);
            covered += isPost && open.gain(x, row) > 30 ? 1 : 0;
            assertEquals(isPost ? 0 : open.gain(x, row), shot.gain(x, row), 1, "column " + x);
        }
        shot.check(covered > 8, "the post hides only %d pixels of the cone", covered);
    }

    @Test
    void aWallWithinTheGlowCutsItShort() {
        // The lamp lies in the wall's plane, so the wall itself takes no light.
        Shot shot = studio.shoot(view().fill(-8, 62, 1, 8, 78, 1, "black_concrete")
                .light(0.5, 73.5, 1, "radius: 5, brightness: 2, volumetric: 1"));
        Vector3d lamp = new Vector3d(0.5, 73.5, 1);
        for (double y = 70; y < 73; y += 0.6) {
            Vector3d onWall = new Vector3d(1, y, 1);
            assertGlow(shot, onWall, onWall.distance(EYE), at -> falloff(at.distance(lamp) / 5), 4);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone", "oak_slab[type=bottom]", "oak_trapdoor[half=top]"})
    void aRoofLeavesTheAirBelowItDark(String block) {
        for (Lamp lamp : new Lamp[] {Lamp.POINT, Lamp.SPOT, Lamp.AREA}) {
            Shot shot = studio.shoot(lit(view().fill(-6, 71, -6, 6, 71, 6, block), lamp.members));
            for (double x = -3; x < 4; x += 0.25) {
                shot.check(shot.gain(x, 70.4, 0.5) == 0, "%s leaks at x = %.2f", lamp, x);
            }
        }
    }

    @Test
    void aHoleInTheRoofLetsAShaftThrough() {
        Sketch sketch = lit(view().fill(-6, 71, -6, 6, 71, 6, "stone"), DOWNLIGHT);
        Shot shot = studio.shoot(sketch.block(0, 71, 0, "air"));
        // The hole's lower rim is 2.5 below the lamp and 0.5 off its axis.
        ToDoubleFunction<Vector3d> shaft =
                at -> Math.max(Math.abs(at.x - LAMP.x), Math.abs(at.z - LAMP.z)) < 0.2 * (LAMP.y - at.y)
                        ? Lamp.SPOT.density.applyAsDouble(at)
                        : 0;
        for (double x : new double[] {-1.5, 0.2, 0.5, 0.8, 2.5}) {
            assertGlow(shot, new Vector3d(x, 69.5, 0.5), 40, shaft, 6);
        }
    }

    @Test
    void stainedGlassTintsTheShaft() {
        Shot shot = studio.shoot(lit(view().fill(-6, 71, -6, 6, 71, 6, "red_stained_glass"), DOWNLIGHT));
        Vector2i pixel = shot.pixel(0.5, 69.5, 0.5);
        Vector3d gained = Shot.levels(shot.lit(), pixel.x, pixel.y).sub(Shot.levels(shot.unlit(), pixel.x, pixel.y));
        shot.check(gained.x > 40 && gained.y < 0.5 * gained.x && gained.z < 0.5 * gained.x, "it gained %s", gained);
    }

    @Test
    void anEntityShadowsTheAir() {
        Shot open = studio.shoot(lit(view(), DOWNLIGHT));
        Shot shot = studio.shoot(lit(view().entity(0.5, 71.5, 0.5, 2, 0.8), DOWNLIGHT));
        shot.check(open.gain(0.5, 69.5, 0.5) > 40 && shot.gain(0.5, 69.5, 0.5) == 0, "the air below it is lit");
    }

    @Test
    void aLightInsideGlowstoneShinesOut() {
        Shot shot = studio.shoot(lit(view().block(0, 73, 0, "glowstone"), Lamp.POINT.members));
        assertGlow(shot, new Vector3d(0.5, 71.5, 0.5), 40, Lamp.POINT.density, 4);
    }

    private static Sketch view() {
        return new Sketch(EYE.x, EYE.y, EYE.z, "fov: 45").with("size: [480, 360]");
    }

    private static Sketch lit(Sketch sketch, String members) {
        return sketch.light(LAMP.x, LAMP.y, LAMP.z, members + ", brightness: 2, volumetric: 1, " + SHADOWS);
    }

    /** Sums the light over {@code length} blocks from the eye towards a point, and compares that point's pixel. */
    private static void assertGlow(
            Shot shot, Vector3d point, double length, ToDoubleFunction<Vector3d> density, double levels) {
        Vector3d step = point.sub(EYE, new Vector3d()).normalize(length / 4000);
        double air = 0;
        for (int i = 0; i < 4000; i++) {
            air += 0.01 * 2 * 2 * step.length() * density.applyAsDouble(EYE.fma(i + 0.5, step, new Vector3d()));
        }
        Vector2i pixel = shot.pixel(point.x, point.y, point.z);
        int unlit = shot.unlit().green(pixel.x, pixel.y);
        double expected = unlit + (255 - unlit) * Math.sqrt(air / (1 + air));
        int actual = shot.lit().green(pixel.x, pixel.y);
        shot.check(Math.abs(actual - expected) <= levels, "%d instead of %.1f at %s", actual, expected, pixel);
    }

    private static double shine(Vector3d path, double range, double innerDegrees, double outerDegrees) {
        double inner = Math.cos(Math.toRadians(innerDegrees));
        double outer = Math.cos(Math.toRadians(outerDegrees));
        double t = Math.clamp((path.angleCos(DOWN) - outer) / (inner - outer), 0, 1);
        return falloff(path.length() / range) * t * t * (3 - 2 * t);
    }

    private static double falloff(double x) {
        return Math.pow(Math.max(1 - x * x, 0), 3) / (0.05 + 8 * x * x);
    }
}

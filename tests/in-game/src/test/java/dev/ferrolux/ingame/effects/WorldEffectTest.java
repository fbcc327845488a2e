package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import java.awt.image.BufferedImage;
import java.util.function.Function;
import net.minecraft.world.entity.Entity;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

/** {@code surface_pattern}, {@code light_beam} and masks. */
@InGame
class WorldEffectTest {
    private static final String OVER_THE_FLOOR = Theatre.FLOOR + ", camera: {pos: [0.5, 69, -6], pitch: 25}";
    private static final String FACING_A_WALL =
            "fill: [{from: [-24, 50, 4], to: [24, 90, 4], block: 'stone'}], camera: {pos: [0.5, 70, -4], yaw: 15}";

    private static void assertSurfacesAre(Shot shot, Function<Vector3d, Vector4d> paint) {
        shot.assertPainted((x, y) -> shot.isSky(x, y) ? Formulas.nothing() : paint.apply(shot.position(x, y)));
    }

    @Test
    void aSurfacePatternLiesOnTheFloorRoundThePlayPositionAndFades(Stage stage) {
        String effect = """
                {type: 'surface_pattern', params: {tile_scale: 6, fade_radius: 9, rotation: 20, distort: 0.4, color_g: 0.2},
                 pattern: {figure: 'polygon', sides: 3, radius: 0.15, softness: 0.04, repeat: [2, 1]}}""";
        Theatre theatre = Theatre.open(stage, Pack.of(effect), OVER_THE_FLOOR);
        theatre.run("vfx playat t:a 2 64 3");
        Formulas formulas = new Formulas(Pack.json(effect), null, 7);
        assertSurfacesAre(
                theatre.ticks(7).shoot(),
                point -> formulas.paint(
                                formulas.warped(new Vector2d(point.x, point.z))
                                        .sub(2.5, 3.5)
                                        .div(6),
                                false)
                        .mul(1 - Formulas.smooth(4.5, 9, point.distance(2.5, 64.5, 3.5))));
    }

    @Test
    void aWallTakesATextureOnlyIfItsFaceIsListed(Stage stage) {
        String effect = """
                {type: 'surface_pattern', params: {tile_scale: 5}, surface: {faces: ['%s']},
                 pattern: {center: [0, 70, 0], texture: {id: 't:textures/x'}}}""";
        BufferedImage image = Pack.noise(4, 4, 1);
        Pack pack = Pack.of(effect.formatted("north"))
                .effect("b", effect.formatted("up"))
                .png("assets/t/textures/x.png", image);
        Theatre theatre = Theatre.open(stage, pack, FACING_A_WALL);
        assertEquals(0, theatre.play("t:b").shoot().changedShare());
        Formulas formulas = new Formulas(Pack.json(effect), image, 0);
        assertSurfacesAre(
                theatre.play("t:a").shoot(),
                point -> formulas.paint(new Vector2d(-point.x, point.y - 70).div(5), false));
    }

    @Test
    void aPatternOnThePlayerDoesNotTrailByAFrame(Stage stage) {
        String effect = "{type: 'surface_pattern', params: {tile_scale: 8}, pattern: {fill: 'stroke', softness: 0.03}}";
        Theatre theatre = Theatre.open(
                        stage,
                        Pack.of(effect),
                        Theatre.FLOOR + ", camera: {pos: [-6, 70, 0], pitch: 80, velocity: [3, 0, 1], bob: true}")
                .play("t:a");
        for (int frame = 0; frame < 9; frame++) {
            Shot shot = theatre.ticks(frame % 3 == 0 ? 1 : 0).shoot(frame % 3 / 3f);
            assertSurfacesAre(
                    shot,
                    point -> Formulas.of(effect)
                            .paint(
                                    new Vector2d(
                                                    point.x - shot.eye().x(),
                                                    point.z - shot.eye().z())
                                            .div(8),
                                    false));
        }
    }

    @Test
    void positionsBoundToAnEntityMoveInEveryFrame(Stage stage) {
        Pack pack = Pack.empty()
                .effect(
                        "beam",
                        "{type: 'light_beam', positions: [{entity: '@e[type=pig]'}], params: {radius: 0.5, height: 3}}")
                .effect("spot", """
                        {type: 'surface_pattern', pattern: {radius: 999},
                         mask: {shape: 'sphere', radius: 2, center: {bind: 'entity', selector: '@e[type=pig]', point: 'feet'}}}""");
        Theatre theatre = Theatre.open(stage, pack, OVER_THE_FLOOR);
        assertTrue(theatre.refusal("vfx play t:beam").contains("No entity"));
        Entity pig = theatre.game().spawn("minecraft:pig", new Vector3d(-1.5, 64, 3), 0.9f, 0.9f);
        pig.body().setInvisible(true);
        theatre.play("t:spot").ticks(1);
        pig.body().moveTo(new Vector3d(2.5, 64, 3));
        for (float partialTick : new float[] {0, 0.25f, 0.5f}) {
            assertSurfacesAre(
                    theatre.shoot(partialTick),
                    point -> white(0.5 - (point.distance(-1.5 + 4 * partialTick, 64, 3) - 2) / 0.25));
        }
        theatre.run("vfx stop");
        Shot halfway = theatre.play("t:beam").shoot(0.5f);
        assertEquals(
                80,
                halfway.pixels()
                        .filter(halfway::isChanged)
                        .map(i -> i % halfway.width())
                        .average()
                        .orElseThrow(),
                0.5);
        theatre.game().remove(pig);
        assertEquals(0, theatre.shoot(0.5f).changedShare());
    }

    /** Through the middle, at 16.5 / 32 of the length, the shells 0, 1/3 and 2/3 each add their level twice. */
    @Test
    void aBeamAddsItsShellsAndHidesBehindBlocks(Stage stage) {
        Pack pack = Pack.of(
                "{type: 'light_beam', params: {height: 32, intensity: 0.15, red: 1, green: 0.5, blue: 0, bottom_fade: 0.2}}");
        Theatre theatre = Theatre.open(stage, pack, "camera: {pos: [0.5, 70.5, 0.5]}");
        theatre.run("vfx playat t:a 0 54 20");
        double along = 16.5 / 32;
        int[] added = new int[2];
        for (double shell : new double[] {0, 1 / 3.0, 2 / 3.0}) {
            long level =
                    Math.round(255 * 0.15 * (1 - Math.pow(shell, 3)) * (1 - 0.4 * along) * (1 - 0.2 * (1 - along)));
            added[0] += 2 * (int) level;
            added[1] += 2 * (int) (127 * level / 255);
        }
        Shot shot = theatre.shoot();
        assertEquals(
                shot.before().at(80, 45) + (added[0] << 16) + (added[1] << 8),
                shot.after().at(80, 45));

        theatre.game().setBlock(0, 70, 3, "minecraft:stone");
        assertFalse(theatre.shoot().isChanged(45 * 161 + 80));
        theatre.run("vfx set t:a {[through_blocks:1]}");
        assertTrue(theatre.shoot().isChanged(45 * 161 + 80));
    }

    @Test
    void aScreenMaskJoinsItsLeaves(Stage stage) {
        Shot shot = masked(stage, "sky", """
                {invert: true, op: 'difference', b: {shape: 'circle', center: [0.4, 0.6], radius: 0.1},
                 a: {op: 'union', a: {shape: 'circle', center: [0.3, 0.6], radius: 0.25, softness: 0.1},
                     b: {shape: 'circle', center: [0.8, 0.8], radius: 0.1, fill: 'stroke', stroke_width: 0.06}}}""");
        shot.assertPainted((x, y) -> {
            Vector2d at = new Vector2d((x + 0.5) / shot.width(), 1 - (y + 0.5) / shot.height());
            double either = Math.max(
                    edge(at.distance(0.3, 0.6) - 0.25, 0.1), edge(Math.abs(at.distance(0.8, 0.8) - 0.1) - 0.03, 0.01));
            return white(shot.isSky(x, y) ? 1 - either * (1 - edge(at.distance(0.4, 0.6) - 0.1, 0.01)) : 0);
        });
    }

    @Test
    void aDomeMaskIsPlacedByYawAndPitch(Stage stage) {
        masked(
                        stage,
                        "sky",
                        "{op: 'intersection', a: {shape: 'sky'}, b: {shape: 'circle', space: 'dome', center: [20, -10], radius: 0.06, softness: 0.02}}")
                .assertSkyIs(ray -> white(edge(
                        Math.hypot(
                                        (Math.toDegrees(Math.atan2(-ray.x, ray.z)) - 20) / 360,
                                        (Math.toDegrees(-Math.asin(ray.y)) + 10) / 180)
                                - 0.06,
                        0.02)));
    }

    @Test
    void worldAndDepthMasksCutSurfaces(Stage stage) {
        Shot shot = masked(stage, "surface", """
                {op: 'difference', a: {shape: 'depth', distance: 18, softness: 2},
                 b: {shape: 'box', center: [2, 64, 6], half_width: 2, half_height: 9, half_depth: 99, softness: 1}}""");
        assertSurfacesAre(
                shot,
                point -> white(edge(point.distance(shot.eye()) - 18, 2) * (1 - edge(Math.abs(point.x - 2) - 2, 1))));
    }

    @Test
    void anAuraAlsoCoversTheSkyBehindIt(Stage stage) {
        Shot shot =
                masked(stage, "sky", "{shape: 'sphere', volume: 'aura', center: [3, 76, 14], radius: 4, softness: 2}");
        Vector3d toCentre = new Vector3d(3, 76, 14).sub(shot.eye());
        shot.assertSkyIs(ray -> white(edge(ray.cross(toCentre).length() - 4, 2)));
    }

    /** White over all of the sky or all surfaces, but for the mask. */
    private static Shot masked(Stage stage, String type, String mask) {
        Pack pack = Pack.of("{type: '%s_pattern', params: {sky_mode: 'fill'}, pattern: {radius: 999}, mask: %s}"
                .formatted(type, mask));
        // The floor's edges cannot be seen from here, so every surface is level.
        return Theatre.open(stage, pack, OVER_THE_FLOOR).look(0, 5).play("t:a").shoot();
    }

    private static double edge(double distance, double softness) {
        return Formulas.saturate(0.5 - distance / softness);
    }

    private static Vector4d white(double coverage) {
        return new Vector4d(1, 1, 1, 1).mul(Formulas.saturate(coverage));
    }
}

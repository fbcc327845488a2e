package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.render.ShaderPack;
import dev.ferrolux.sandbox.render.Technique;
import dev.ferrolux.sandbox.render.Technique.Transparency;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@InGame(mods = {"render-mods", "prism"})
class RenderModsEffectTest {
    private static final String GRID = """
            {type: 'sky_pattern', params: {sky_mode: 'fill', color_g: 0}, pattern: {radius: 0.4, softness: 0.1, repeat: [5, 5]}}""";

    /** Each of the three would cover the hand if it took it for a part of the world. */
    @ParameterizedTest
    @EnumSource
    void underAShaderPackEachTypeDrawsWhatItDoesWithout(ShaderPack.Depth depth, Stage stage) {
        Pack pack = Pack.of(GRID)
                .effect(
                        "floor",
                        "{type: 'surface_pattern', params: {color_r: 0, opacity: 0.4}, pattern: {radius: 9, center: [0, 64, 0]}, surface: {faces: ['up', 'north']}}")
                .effect(
                        "beam",
                        "{type: 'light_beam', positions: [[-3, 55, 5]], params: {height: 30, radius: 1, through_blocks: 1}}")
                .effect("far", "{type: 'light_beam', positions: [[9, 40, 30]], params: {height: 60, radius: 2}}");
        Theatre theatre = Theatre.open(
                stage, pack, Theatre.FLOOR + ", size: [320, 180], hand: true, camera: {pos: [0.5, 66, 0.5], pitch: 5}");
        theatre.ticks(3).shoot();
        Picture last = stage.picture().opaque();
        for (String effect : List.of("t:a", "t:floor", "t:beam", "t:far")) {
            theatre.play(effect).shoot();
            assertTrue(stage.picture().opaque().shareDifferingFrom(last, 2) > 0.01, effect);
            last = stage.picture().opaque();
        }
        stage.game().setBobbing(true);
        theatre.shoot();
        Picture plain = stage.picture().opaque();
        stage.game().setTechnique(Technique.PLAIN.with(new ShaderPack(depth, 0)));
        theatre.shoot();
        stage.picture().assertCloseTo(plain, 2, 0.005);
    }

    /** The body is found in the stand-in's pixels. */
    @ParameterizedTest
    @CsvSource({"sun, 3500, -40, 255", "sun, 8000, 25, 255", "moon, 16000, -40, 140"})
    void aRingFollowsItsBodyOnATiltedPath(String body, int time, float degrees, int red, Stage stage) {
        Theatre theatre = tilted(stage, degrees, time, """
                {type: 'sky_pattern', anchor: '%s', params: {tile_scale: 0.55, color_g: 0},
                 pattern: {fill: 'stroke', radius: 0.42, stroke_width: 0.02, softness: 0}}""".formatted(body));
        Shot overhead = theatre.look(0, -90).shoot();
        Vector3d ring = new Vector3d();
        overhead.pixels().filter(overhead::isChanged).forEach(i -> ring.add(overhead.direction(i)));
        Shot shot = theatre.look(
                        Math.toDegrees(Math.atan2(-ring.x, ring.z)),
                        Math.toDegrees(ring.angle(new Vector3d(0, 1, 0))) - 90)
                .shoot();

        Vector3d middle = new Vector3d();
        shot.pixels()
                .filter(i -> (shot.before().argb()[i] >> 16 & 255) >= red)
                .filter(i -> shot.direction(i).angle(ring) < Math.toRadians(11))
                .forEach(i -> middle.add(shot.direction(i)));
        assertTrue(Math.abs(middle.normalize().z) > 0.3, "the body is off the game's own path");
        assertTrue(shot.changedShare() > 0.001);
        shot.pixels()
                .filter(shot::isChanged)
                .forEach(i -> assertEquals(13, Math.toDegrees(shot.direction(i).angle(middle)), 0.6));
    }

    /** A camera that leans with the sky sees the same stars, so it has to see the same pattern. */
    @Test
    void aStarsPatternTiltsWithItsStars(Stage stage) {
        Theatre theatre = tilted(
                stage,
                0,
                18_000,
                GRID.replace("type:", "anchor: 'stars', type:").replace("color_g: 0", "color_g: 0, opacity: 0.5"));
        Shot upright = theatre.look(0, -70).shoot();
        stage.game().setTechnique(Technique.PLAIN.with(new ShaderPack(ShaderPack.Depth.REVERSED, -15)));
        Shot leaning = theatre.look(0, -55).shoot();
        leaning.before().assertCloseTo(upright.before(), 20, 0.001);
        leaning.after().assertCloseTo(upright.after(), 20, 0.001);
        assertTrue(theatre.look(0, -70).shoot().after().shareDifferingFrom(upright.after(), 20) > 0.1);
    }

    /** The glass hides the pattern where it writes depth. */
    @ParameterizedTest
    @EnumSource
    void aSkyPatternKeepsToTheSkysDepthWithAnyTransparency(Transparency transparency, Stage stage) {
        stage.game().setTechnique(Technique.PLAIN.with(transparency));
        Shot shot = Theatre.open(
                        stage,
                        Pack.of(GRID),
                        Theatre.FLOOR.replace(
                                "}]", "}, {from: [-1, 70, 5], to: [1, 73, 5], block: 'blue_stained_glass'}]"))
                .play("t:a")
                .shoot();
        assertEquals(transparency == Transparency.SEPARATE_TARGETS, shot.isSky(80, 45));
        shot.assertSkyIs(Formulas.of(GRID)::sky);
    }

    @Test
    void overFarTerrainASkyPatternDrawsNothingAndSaysWhy(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.of(GRID));
        stage.game().setTechnique(Technique.PLAIN.withFarTerrain());
        List<String> warnings = Theatre.warningsOf(() -> {
            assertEquals(0, theatre.play("t:a").shoot().changedShare());
            assertEquals(0, theatre.ticks(2).shoot().changedShare());
        });
        Theatre.assertOneLineWith(warnings, "t:a", "Distant Horizons");

        stage.game().setTechnique(Technique.PLAIN);
        theatre.shoot().assertSkyIs(Formulas.of(GRID)::sky);
    }

    private static Theatre tilted(Stage stage, float degrees, int time, String effect) {
        stage.game().setTechnique(Technique.PLAIN.with(new ShaderPack(ShaderPack.Depth.REVERSED, degrees)));
        return Theatre.open(
                        stage,
                        Pack.of(effect),
                        "size: [300, 300], day_time: %d, camera: {pos: [0, 70, 0], fov: %d}"
                                .formatted(time, degrees == 0 ? 40 : 110))
                .play("t:a");
    }
}

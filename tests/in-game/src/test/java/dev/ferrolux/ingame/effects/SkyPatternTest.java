package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.render.Atmosphere;
import dev.ferrolux.sandbox.world.CameraPose;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@InGame
class SkyPatternTest {
    /** The middle pixel of a {@link Theatre}, which lies on the view's axis. */
    private static final int MIDDLE_X = 80;

    private static final int MIDDLE_Y = 45;

    /** The cell coordinate at the view's axis is the corner of a rectangle that just reaches it. */
    @ParameterizedTest
    @CsvSource({"0, -30, 0, 0, -40, 0, -0.35265", "50, -33, 0, 77, -12, 1.05209, 0.71148", "0, -30, 30, -30, -30, 0, 0"
    })
    void aPatchHasTheFormatsCheckValues(
            double yaw, double pitch, double turn, double viewYaw, double viewPitch, double u, double v, Stage stage) {
        String rect = """
                {type: 'sky_pattern', params: {anchor_yaw: %s, anchor_pitch: %s, dome_rotation: %s, tile_scale: 0.5},
                 pattern: {figure: 'rect', half_width: %s, half_height: %s, softness: 0}}""";
        double margin = 3e-4;
        Pack pack = Pack.empty()
                .effect("reaches", rect.formatted(yaw, pitch, turn, Math.abs(u) + margin, Math.abs(v) + margin))
                .effect("narrow", rect.formatted(yaw, pitch, turn, Math.abs(u) - margin, Math.abs(v) + margin))
                .effect("low", rect.formatted(yaw, pitch, turn, Math.abs(u) + margin, Math.abs(v) - margin));
        Theatre theatre = Theatre.atNight(stage, pack)
                .look(viewYaw, viewPitch)
                .play("t:narrow")
                .play("t:low");
        assertFalse(theatre.shoot().isChanged(MIDDLE_Y * 161 + MIDDLE_X));
        assertEquals(255, theatre.play("t:reaches").shoot().after().red(MIDDLE_X, MIDDLE_Y));

        Formulas formulas = Formulas.of(rect.formatted(yaw, pitch, turn, 0, 0));
        Vector2d cell = formulas.patchCell(formulas.turned(Formulas.direction(viewYaw, viewPitch)), yaw, pitch);
        assertEquals(0, cell.distance(u, v), 1e-5, "the other tests' formulas, with the signs");
    }

    /** There, chart Y is at 0.42853 from its middle, and chart Z at sin 50 / 1.5. */
    @ParameterizedTest
    @CsvSource({"0.42853, 0.80272", "0.51070, 0.19728"})
    void aFillHasTheFormatsCheckValues(double radius, double weight, Stage stage) {
        Pack pack = Pack.of("""
                {type: 'sky_pattern', params: {sky_mode: 'fill', tile_scale: 1.5},
                 pattern: {radius: %s, fill: 'stroke', stroke_width: 0.0006, softness: 0}}""".formatted(radius));
        Shot shot = Theatre.atNight(stage, pack).look(0, -50).play("t:a").shoot();
        double sky = shot.before().red(MIDDLE_X, MIDDLE_Y);
        assertEquals(sky + weight * (255 - sky), shot.after().red(MIDDLE_X, MIDDLE_Y), 1);
    }

    @Test
    void randomPatternsFollowTheFormulas(Stage stage) {
        Random random = new Random(5);
        BufferedImage image = Pack.noise(24, 12, 1);
        Pack pack = Pack.empty().png("assets/t/textures/noise.png", image);
        List<String> effects =
                Stream.generate(() -> randomPattern(random)).limit(80).toList();
        IntStream.range(0, effects.size()).forEach(i -> pack.effect("e" + i, effects.get(i)));
        Theatre theatre =
                Theatre.open(stage, pack, "day_time: 9000, camera: {pos: [3e6, 70, -2e6], fov: 110, bob: true}");
        for (int i = 0; i < effects.size(); i++) {
            Formulas formulas =
                    new Formulas(Pack.json(effects.get(i)), effects.get(i).contains("texture:") ? image : null, 3.5);
            theatre.look(
                    formulas.param("anchor_yaw", 0) - formulas.param("dome_rotation", 0) + random.nextDouble(-30, 30),
                    Math.clamp(formulas.param("anchor_pitch", 0) + random.nextDouble(-20, 20), -90, 90));
            theatre.ticks(1).play("t:e" + i).ticks(3).shoot(0.5f).assertSkyIs(formulas::sky);
            theatre.run("vfx stop");
        }
    }

    private static String randomPattern(Random random) {
        String texture = "texture: {id: 't:textures/noise', sheet: [%s, %s], channel: '%s', aspect: '%s'},"
                .formatted(
                        pick(random, 1, 2, 3),
                        pick(random, 1, 2),
                        pick(random, "alpha", "luminance", "r", "g", "b"),
                        pick(random, "preserve", "stretch"));
        boolean fills = random.nextInt(3) == 0;
        // On a fill the anchor is a shift, and a large one takes a lone figure off every chart.
        double spread = fills ? 0.1 : 1;
        String figure = "figure: '%s',".formatted(pick(random, "circle", "ellipse", "rect", "polygon"));
        return """
                {type: 'sky_pattern',
                 params: {sky_mode: '%s', anchor_yaw: %s, anchor_pitch: %s, dome_rotation: %s, tile_scale: %s, distort: %s,
                          rotation: %s, frame: %s, texture_tint: %s, opacity: %s, color_r: %s, color_g: 0.1, color_b: 0.3},
                 pattern: {%s fill: '%s', radius: %s, radius_x: %s, half_width: %s, corner_radius: %s, sides: %s,
                           stroke_width: %s, softness: %s, repeat: %s}}""".formatted(
                        fills ? "fill" : "patch",
                        spread * random.nextDouble(-400, 400),
                        spread * random.nextDouble(-90, 90),
                        random.nextDouble(-180, 180),
                        random.nextDouble(0.7, 1.6),
                        pick(random, 0, 0, 0.1),
                        random.nextDouble(-360, 360),
                        random.nextInt(-9, 9),
                        random.nextDouble(),
                        random.nextDouble(0.6, 1.2),
                        random.nextDouble(),
                        pick(random, figure, figure, texture, texture + figure),
                        pick(random, "solid", "stroke"),
                        random.nextDouble(0.15, 0.4),
                        random.nextDouble(0.15, 0.5),
                        random.nextDouble(0.15, 0.5),
                        random.nextDouble(0.1),
                        random.nextInt(3, 9),
                        random.nextDouble(0.04, 0.15),
                        random.nextDouble(0.005, 0.08),
                        pick(random, "[1, 1]", "[1, 1]", "[3, 3]", "[4, 1]"));
    }

    private static Object pick(Random random, Object... options) {
        return options[random.nextInt(options.length)];
    }

    /** The page is not ours to keep, so it is read from beside the real data. */
    @Test
    void everyExampleOnUpstreamsPageDrawsWhatTheFormulasSay(Stage stage) throws IOException {
        Path page =
                Path.of(System.getenv().getOrDefault("FERROLUX_DATA", "none"), "..", "reference", "sky-pattern.txt");
        assumeTrue(Files.isRegularFile(page));
        List<String> examples = Pattern.compile("(?ms)^\\{$.*?^}$")
                .matcher(Files.readString(page))
                .results()
                .map(found -> found.group())
                .toList();
        assertEquals(10, examples.size());
        BufferedImage image = Pack.noise(16, 16, 2);
        Pack pack = Pack.empty()
                .png("assets/minecraft/textures/block/nether_portal.png", image)
                .png("assets/minecraft/textures/block/cracked_stone_bricks.png", image)
                .png("assets/mypack/textures/vfx/cracks.png", image);
        IntStream.range(0, examples.size()).forEach(i -> pack.text("data/t/vfx/e" + i + ".json", examples.get(i)));
        Theatre theatre = Theatre.open(stage, pack, "size: [320, 180], day_time: 9000");
        double angle = Atmosphere.at(theatre.game().world(), new Vector3d()).sunAngle();
        for (int i = 0; i < examples.size(); i++) {
            String example = examples.get(i);
            Formulas formulas = new Formulas(Pack.json(example), example.contains("\"texture\"") ? image : null, 70);
            theatre.look(example.contains("\"sun\"") ? 80 : 10, -35)
                    .play("t:e" + i)
                    .ticks(70);
            theatre.shoot().assertSkyIs(ray -> formulas.sky(ray, angle));
            theatre.run("vfx stop");
            theatre.ticks(20);
        }
    }

    @Test
    void eachBuiltInEffectDrawsWithoutAWarning(Stage stage) {
        Theatre theatre =
                Theatre.open(stage, Pack.empty(), Theatre.FLOOR + ", camera: {pos: [0.5, 67, 0.5], yaw: 90, fov: 150}");
        List<String> ids = List.of(theatre.run("vfx list").get(1).split(", "));
        assertEquals(9, ids.size());
        assertEquals(List.of(), Theatre.warningsOf(() -> {
            for (String id : ids) {
                theatre.game().world().setDayTime(id.endsWith("moon") ? 22_000 : 10_000);
                theatre.look(id.contains("sky_pattern") ? 0 : 90, 0).run("vfx playat " + id + " -6 64 0");
                assertTrue(theatre.ticks(15).shoot().changedShare() > 0, id);
                theatre.run("vfx stop");
                assertEquals(0, theatre.ticks(12).shoot().changedShare(), id);
            }
        }));
    }

    @Test
    void repeatThreeByThreeOnAPatchIsNineFiguresRoundTheAnchor(Stage stage) {
        Pack pack = Pack.of(
                "{type: 'sky_pattern', params: {anchor_pitch: -20, tile_scale: 0.9}, pattern: {radius: 0.2, repeat: [3, 3]}}");
        Shot shot = Theatre.atNight(stage, pack).play("t:a").shoot();
        Set<Integer> left =
                new HashSet<>(shot.pixels().filter(shot::isChanged).boxed().toList());
        assertTrue(left.contains(MIDDLE_Y * shot.width() + MIDDLE_X));
        int figures = 0;
        for (; !left.isEmpty(); figures++) {
            erase(left, left.iterator().next(), shot.width());
        }
        assertEquals(9, figures);
    }

    private static void erase(Set<Integer> pixels, int pixel, int width) {
        if (pixels.remove(pixel)) {
            IntStream.of(-1, 1, -width, width).forEach(step -> erase(pixels, pixel + step, width));
        }
    }

    /** A seam is a step, and a funnel is a pattern that gets ever finer; either is steeper than the pattern itself. */
    @Test
    void aFillHasNoSeamAndNoFunnel(Stage stage) {
        Pack pack = Pack.empty()
                .effect("ground", "{type: 'sky_pattern', params: {sky_mode: 'fill', color_r: 0}, pattern: {radius: 9}}")
                .effect(
                        "a",
                        "{type: 'sky_pattern', params: {sky_mode: 'fill'}, pattern: {radius: 0.25, softness: 0.24, repeat: [2, 2]}}");
        Theatre theatre = Theatre.open(stage, pack, "size: [128, 128], camera: {pos: [0, 70, 0], fov: 90}")
                .play("t:ground")
                .play("t:a");
        // The edge's slope, over two tiles a unit, times the angle of the widest pixel.
        double steepest = 255 * 1.5 / (2 * 0.24) * 2 * (2.0 / 128);
        for (int[] view : new int[][] {{0, -90}, {0, 90}, {0, 0}, {90, 0}, {180, 0}, {270, 0}, {45, -35}, {180, -60}}) {
            Picture sky = theatre.look(view[0], view[1]).shoot().after();
            int step = IntStream.range(0, 127 * 127)
                    .map(i -> Math.max(
                            Math.abs(sky.red(i % 127, i / 127) - sky.red(i % 127 + 1, i / 127)),
                            Math.abs(sky.red(i % 127, i / 127) - sky.red(i % 127, i / 127 + 1))))
                    .max()
                    .orElseThrow();
            assertEquals(steepest, step, steepest * 0.3, Arrays.toString(view));
        }
    }

    @Test
    void terrainCloudsHandAndGuiKeepEveryBit(Stage stage) {
        Pack pack = Pack.of(Theatre.gauge("1", "duration: -1, fade_ticks: 0"));
        Theatre theatre = Theatre.open(
                stage, pack, Theatre.FLOOR + ", size: [320, 180], day_time: 6000, hand: true, gui: true, clouds: true");
        // The hand and the GUI in front of the sky, and then in front of the floor.
        for (int pitch : new int[] {-50, 10}) {
            Shot plain = theatre.look(0, pitch).shoot();
            Picture without = stage.picture();
            Shot painted = theatre.play("t:a").shoot();
            Picture with = stage.picture();
            theatre.run("vfx stop");
            int[] solid =
                    plain.pixels().filter(i -> !plain.isSky(i % 320, i / 320)).toArray();
            assertTrue(solid.length > 1000 && painted.changedShare() > 0.1);
            IntStream.of(solid).forEach(i -> assertEquals(without.argb()[i], with.argb()[i]));
            // Whatever the hand or the GUI covers shows something else than the pattern.
            int[] covered = plain.pixels()
                    .filter(i -> without.argb()[i] != plain.after().argb()[i])
                    .toArray();
            assertTrue(covered.length > 1000);
            IntStream.of(covered).forEach(i -> assertNotEquals(painted.after().argb()[i], with.argb()[i]));
            assertEquals(without.at(250, 170), with.at(250, 170), "the hand");
            plain.pixels()
                    .forEach(i -> assertEquals(
                            plain.after().argb()[i] >>> 24, painted.after().argb()[i] >>> 24, "alpha"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dimension: 'minecraft:the_end'",
                "dimension: 'minecraft:the_nether'",
                "fill: [{from: [-2, 68, -2], to: [2, 72, 2], block: 'lava'}]"
            })
    void withNoSkyTheWholeFrameIsTheGamesOwnAndThereIsOneWarning(String place, Stage stage) {
        Theatre theatre = Theatre.open(stage, Pack.empty(), place + ", hand: true");
        stage.frame();
        Picture without = stage.picture();
        for (String effect : List.of("vfx_demos:sky_anchor_sun", "vfx_demos:show_sky_pattern")) {
            theatre.play(effect).ticks(20);
            List<String> warnings =
                    Theatre.warningsOf(() -> assertEquals(List.of(), stage.gl().record(() -> {
                        stage.frame();
                        stage.frame();
                    })));
            stage.picture().assertSameAs(without);
            Theatre.assertOneLineWith(warnings, effect, "no sky");
        }
    }

    @Test
    void aPortalsViewGetsThePatternForItsOwnCamera(Stage stage) {
        String ring = "{type: 'sky_pattern', params: {anchor_yaw: 20, anchor_pitch: -20}, pattern: {fill: 'stroke'}}";
        Theatre theatre = Theatre.atNight(stage, Pack.of(ring)).play("t:a");
        theatre.game().openNestedView(theatre.game().world(), new CameraPose(new Vector3d(9, 80, 9), 40, -30), 90, 120);
        List<Shot> views = Shot.take(stage, 0);
        assertEquals(2, views.size());
        views.forEach(view -> view.assertSkyIs(Formulas.of(ring)::sky));
    }

    @Test
    void anEffectOutOfViewOrOverMakesNoGlCall(Stage stage) {
        Theatre theatre = Theatre.atNight(stage, Pack.empty())
                .play("vfx_demos:show_sky_pattern")
                .ticks(20);
        assertFalse(stage.gl().record(stage::frame).isEmpty());
        theatre.look(180, 0);
        assertEquals(List.of(), stage.gl().record(stage::frame));
        theatre.look(0, -20).run("vfx stop");
        theatre.ticks(12);
        assertEquals(List.of(), stage.gl().record(stage::frame));
    }
}

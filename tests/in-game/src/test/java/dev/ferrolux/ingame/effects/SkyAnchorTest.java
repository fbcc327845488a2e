package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.render.Atmosphere;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sun, the moon and the stars are found in the stand-in's pixels, not in the angles that the mod is given. */
@InGame
class SkyAnchorTest {
    @ParameterizedTest
    @CsvSource({"sun, 0", "moon, 12000"})
    void aRingStaysOnItsBodyFromRiseToSet(String body, int rise, Stage stage) {
        Pack pack = Pack.of("""
                {type: 'sky_pattern', anchor: '%s', params: {tile_scale: 0.55, dome_rotation: 40, anchor_yaw: 70, color_g: 0},
                 pattern: {fill: 'stroke', radius: 0.42, stroke_width: 0.02, softness: 0}}""".formatted(body));
        Theatre theatre = Theatre.open(stage, pack, "size: [240, 240], camera: {pos: [0, 70, 0], fov: 50}")
                .play("t:a");
        for (int hour = 1; hour < 12; hour++) {
            theatre.game().world().setDayTime(rise + 1000 * hour);
            double past = Math.toDegrees(Math.IEEEremainder(sunAngle(theatre) + Math.PI * rise / 12_000, Math.TAU));
            Shot shot = theatre.look(Math.copySign(90, past) + 3, Math.abs(past) - 87)
                    .shoot();
            Vector3d middle = new Vector3d();
            shot.pixels()
                    .filter(i -> (shot.before().argb()[i] >> 16 & 255) >= (rise == 0 ? 255 : 140))
                    .filter(i -> shot.direction(i).angle(shot.direction(120, 120)) < Math.toRadians(11))
                    .forEach(i -> middle.add(shot.direction(i)));
            DoubleSummaryStatistics degrees = shot.pixels()
                    .filter(shot::isChanged)
                    .mapToDouble(i -> Math.toDegrees(shot.direction(i).angle(middle)))
                    .summaryStatistics();
            assertTrue(degrees.getCount() > 500);
            // The format's check value. The stroke is 0.3 degrees to each side.
            assertEquals(13.007, degrees.getAverage(), 0.05, "hour " + hour);
            assertTrue(degrees.getMin() > 12.5 && degrees.getMax() < 13.5, "hour " + hour + ": " + degrees);
        }
    }

    @Test
    void aFigureOnTheSunDoesNotFlipAtTheZenith(Stage stage) {
        Pack pack = Pack.of(
                "{type: 'sky_pattern', anchor: 'sun', params: {color_g: 0}, pattern: {figure: 'polygon', sides: 3, radius: 0.25}}");
        Theatre theatre =
                Theatre.open(stage, pack, "day_time: 5999").look(0, -90).play("t:a");
        Shot before = theatre.shoot();
        theatre.game().world().setDayTime(6001);
        assertTrue(before.changedShare() > 0.05);
        theatre.shoot().after().assertCloseTo(before.after(), 16, 0.001);
    }

    /** A camera that turns with the sky sees the same stars all night, so it has to see the same pattern. */
    @Test
    void aStarsPatternStaysOnItsStars(Stage stage) {
        Pack pack = Pack.of("""
                {type: 'sky_pattern', anchor: 'stars', params: {sky_mode: 'fill', anchor_yaw: 11, color_r: 0, color_g: 0},
                 pattern: {figure: 'polygon', sides: 3, radius: 0.15, softness: 0.03, repeat: [3, 2]}}""");
        Theatre theatre = Theatre.open(
                        stage, pack, "size: [400, 300], day_time: 16000, camera: {pos: [0, 70, 0], fov: 40}")
                .play("t:a");
        double start = sunAngle(theatre);
        Shot first = theatre.look(90, -88).shoot();
        int[] stars = first.pixels()
                .filter(i -> (first.before().argb()[i] & 255) > 50)
                .toArray();
        assertTrue(stars.length > 10 && first.changedShare() > 0.1);
        for (int time : new int[] {17_000, 18_500, 19_500}) {
            theatre.game().world().setDayTime(time);
            Shot later = theatre.look(90, -88 + Math.toDegrees(sunAngle(theatre) - start))
                    .shoot();
            long kept = IntStream.of(stars)
                    .filter(i -> (later.before().argb()[i] & 255) > 50)
                    .count();
            assertTrue(kept > 0.9 * stars.length, kept + " of " + stars.length);
            later.after().assertCloseTo(first.after(), 20, 0.001);
        }
    }

    private static double sunAngle(Theatre theatre) {
        return Atmosphere.at(theatre.game().world(), new Vector3d()).sunAngle();
    }
}

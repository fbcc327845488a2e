package dev.ferrolux.ingame.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.effects.Shot;
import dev.ferrolux.ingame.harness.InGame;
import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.sandbox.launcher.Loader;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

/** The prism mod, which is built against the API jar alone, beside each loader's release jar. */
abstract class ExamplesTest extends AtTheBench {
    @InGame(
            loader = Loader.FABRIC,
            mods = {"lantern", "prism"})
    static class OnFabricTest extends ExamplesTest {}

    @InGame(
            loader = Loader.NEOFORGE,
            mods = {"lantern", "prism"})
    static class OnNeoForgeTest extends ExamplesTest {}

    private interface Channel {
        /** From 0 to 1, for red, green and blue as 0, 1 and 2. */
        double at(int x, int y, int channel);
    }

    @Test
    void theGradeCoolsShadowsAndWarmsHighlights() {
        Shot shot = press(Example.GRADE);
        Channel in = channels(shot.before());
        assertShows(shot, (x, y, channel) -> {
            double luma = 0.2126 * in.at(x, y, 0) + 0.7152 * in.at(x, y, 1) + 0.0722 * in.at(x, y, 2);
            return in.at(x, y, channel) * (1 + (1 - channel) * (0.7 * luma - 0.3));
        });
        assertEquals(0, press(Example.GRADE).changedShare());
    }

    @Test
    void bloomAddsTheBlurredBrightPixels() {
        Shot shot = press(Example.BLOOM);
        Channel in = channels(shot.before());
        Channel bright = half((x, y, c) -> 4 * Math.max(0, mix(in, 2 * x + 0.5, 2 * y + 0.5, c) - 0.6));
        Channel across = half((x, y, c) -> tent(i -> bright.at(x + i, y, c)));
        Channel glow = half((x, y, c) -> tent(i -> across.at(x, y + i, c)));
        assertShows(shot, (x, y, c) -> in.at(x, y, c) + Math.min(1, mix(glow, x / 2.0 - 0.25, y / 2.0 - 0.25, c)));
    }

    @Test
    void fogFollowsTheDistanceToTheFloor() {
        show("size: [96, 64], day_time: 6000, camera: {pos: [29000000.5, 70, 0.5], yaw: 30, pitch: 50, bob: true},"
                + "fill: [{from: [28999950, 63, -20], to: [29000030, 63, 50], block: 'stone'}]");
        Shot shot = press(Example.FOG);
        shot.assertPainted((x, y) -> {
            double blocks = shot.position(x, y).distance(shot.eye());
            assertEquals(64, shot.position(x, y).y, 0.01);
            return new Vector4d(0.7, 0.75, 0.8, 1).mul(1 - Math.exp(-0.04 * blocks));
        });
    }

    @Test
    void eachOfTenThousandRunesShowsUnlessTerrainIsNearer() {
        // Runes lie at y = 72, from -50 to 49. A roof above them hides some; one below them hides none.
        show("""
                size: [500, 500], camera: {pos: [0.5, 65.62, 0.5], pitch: 90, fov: 90},
                fill: [{from: [-30, 73, -20], to: [-11, 73, 9], block: 'stone'},
                       {from: [10, 70, -20], to: [29, 70, 9], block: 'stone'}]""");
        stage.frame();
        press(Example.RUNES);
        stage.game().setCamera(new CameraPose(new Vector3d(0, 122, 0), 0, 90));
        Shot shot = shoot();
        int shown = 0;
        for (int rune = 0; rune < 10_000; rune++) {
            // From 50 blocks above, each has five pixels a side, and its stem runs through the middle one.
            int x = rune % 100 * 5 + 2;
            int y = rune / 100 * 5 + 2;
            boolean isHidden = !shot.isSky(x, y) && shot.position(x, y).y > 73;
            assertEquals(
                    isHidden ? 0 : 255,
                    shot.after().blue(x, y) * (shot.isChanged(y * 500 + x) ? 1 : 0),
                    "at " + x + ", " + y);
            shown += isHidden ? 0 : 1;
        }
        assertEquals(10_000 - 620, shown, 40);
    }

    @Test
    void theSparkLeavesATrailThatFadesWithGameTime() {
        press(Example.TRAILS);
        for (int tick = 2; tick <= 12; tick++) {
            stage.tick();
            stage.frame();
        }
        Picture trail = stage.picture();
        Channel in = channels(press(Example.TRAILS).after());
        assertShows(
                trail,
                stage.picture(),
                (x, y, channel) -> {
                    double most = 0;
                    for (int tick = 1; tick <= 12; tick++) {
                        double dx = (2 * x + 1.0 - WIDTH) / HEIGHT - 0.6 * Math.cos(3 * tick / 20.0);
                        double dy = (HEIGHT - 2 * y - 1.0) / HEIGHT - 0.6 * Math.sin(3 * tick / 20.0);
                        most = Math.max(most, (1 - 8 * Math.hypot(dx, dy)) * Math.exp(-2 * (12 - tick) / 20.0));
                    }
                    return in.at(x, y, channel) + most * new double[] {2, 1, 0.3}[channel];
                },
                3);
    }

    private Shot press(Example example) {
        example.toggle(stage);
        return shoot();
    }

    private static void assertShows(Shot shot, Channel expected) {
        assertShows(shot.after(), shot.before(), expected, 2);
    }

    private static void assertShows(Picture after, Picture before, Channel expected, int levels) {
        int[] pixels = new int[WIDTH * HEIGHT];
        for (int i = 0; i < pixels.length * 3; i++) {
            double level = 255 * expected.at(i / 3 % WIDTH, i / 3 / WIDTH, i % 3);
            pixels[i / 3] = pixels[i / 3] << 8 | Math.clamp(Math.round(level), 0, 255);
        }
        Picture wanted = new Picture(WIDTH, HEIGHT, pixels).opaque();
        assertTrue(wanted.shareDifferingFrom(before.opaque(), 8) > 0.02, "the test shows too little");
        after.opaque().assertCloseTo(wanted, levels, 0);
    }

    private static Channel channels(Picture picture) {
        return (x, y, channel) -> (picture.at(x, y) >> 16 - 8 * channel & 0xff) / 255.0;
    }

    /** Stores it at half size, with stretched edges. */
    private static Channel half(Channel source) {
        int width = WIDTH / 2;
        double[] values = IntStream.range(0, 3 * width * HEIGHT / 2)
                .mapToDouble(i -> source.at(i / 3 % width, i / 3 / width, i % 3))
                .toArray();
        return (x, y, c) -> values[3 * (Math.clamp(y, 0, HEIGHT / 2 - 1) * width + Math.clamp(x, 0, width - 1)) + c];
    }

    private static double tent(IntToDoubleFunction tap) {
        return IntStream.rangeClosed(-6, 6)
                .mapToDouble(i -> tap.applyAsDouble(i) * (7 - Math.abs(i)) / 49)
                .sum();
    }

    private static double mix(Channel source, double x, double y, int channel) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) Math.floor(x) + corner % 2;
            int row = (int) Math.floor(y) + corner / 2;
            sum += source.at(column, row, channel) * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
        }
        return sum;
    }
}

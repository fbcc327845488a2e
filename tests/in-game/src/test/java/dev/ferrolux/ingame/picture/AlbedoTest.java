package dev.ferrolux.ingame.picture;

import dev.ferrolux.ingame.harness.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The albedo that Ferrolux took for each pixel, found from the light that it added there, against the colour of the
 * stand-in's textures.
 */
class AlbedoTest extends InTheStudio {
    private static final List<String> BLOCKS = List.of(
            "stone",
            "oak_planks",
            "bricks",
            "sand",
            "moss_block",
            "deepslate",
            "diamond_ore",
            "blue_wool",
            "dirt",
            "granite",
            "birch_log");

    /** Below this, 8 bits do not tell the albedo; above the level, light rolls off. */
    private static final double LEAST_LIGHT = 0.1;

    private static final int KNEE_LEVEL = 150;

    private record Sample(double estimate, double truth) {}

    @ParameterizedTest(name = "{0}")
    @CsvSource({"day, 8", "night, 8", "torches, 10", "cave, 12"})
    void theEstimateIsNearTheTextures(String lighting, double mostLevelsOff) {
        Shot shot = studio.shoot(wallOfSamples(lighting));
        List<Sample> samples = samples(shot);
        double mean = mean(samples, Sample::truth);
        double error = 255 * mean(samples, sample -> Math.abs(sample.estimate - sample.truth));
        double flatWashError = 255 * mean(samples, sample -> Math.abs(mean - sample.truth));
        // Only too bright an estimate is a speck: ambient occlusion stays in it, and darkens the corners.
        double speckle = mean(samples, sample -> sample.estimate - sample.truth > 0.125 ? 1 : 0);

        shot.check(samples.size() > shot.lit().argb().length, "only %d channels could be measured", samples.size());
        shot.check(
                error <= mostLevelsOff && error < flatWashError / 3,
                "off by %.1f levels, and a flat wash by %.1f",
                error,
                flatWashError);
        shot.check(speckle < 0.005, "%.2f%% are too bright by 32 levels", 100 * speckle);
    }

    private static Sketch wallOfSamples(String lighting) {
        Sketch sketch = new Sketch(0.5, 66, 0, "yaw: 12, pitch: 20").with("size: [640, 360]");
        switch (lighting) {
            case "day" -> sketch.with("day_time: 6000");
            case "cave" -> sketch.room(-11, 61, -4, 11, 72, 8, "stone");
            case "torches" ->
                sketch.room(-11, 61, -4, 11, 72, 8, "stone")
                        .block(-4, 67, -1, "torch")
                        .block(5, 65, -2, "torch");
            default -> {}
        }
        for (int x = -9; x <= 9; x++) {
            for (int step = 0; step < 6; step++) {
                sketch.block(x, 64 + step, 5, BLOCKS.get(Math.floorMod(x + 3 * step, BLOCKS.size())));
                sketch.block(x, 63, step, BLOCKS.get(Math.floorMod(x - 4 * step, BLOCKS.size())));
            }
        }
        return sketch.light(0.5, 68, 0, "radius: 40, brightness: 0.25");
    }

    private List<Sample> samples(Shot shot) {
        float[] light = shot.reference().light();
        Picture truth = studio.trueAlbedo(shot);
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < truth.argb().length; i++) {
            int x = i % truth.width();
            int y = i / truth.width();
            Vector3d lit = Shot.levels(shot.lit(), x, y);
            if (light[3 * i] > LEAST_LIGHT && lit.get(lit.maxComponent()) <= KNEE_LEVEL) {
                Vector3d gain = shot.linearGain(x, y);
                for (int channel = 0; channel < 3; channel++) {
                    samples.add(new Sample(
                            Math.sqrt(gain.get(channel) / light[3 * i + channel]),
                            Shot.levels(truth, x, y).get(channel) / 255));
                }
            }
        }
        return samples;
    }

    private static double mean(List<Sample> samples, ToDoubleFunction<Sample> value) {
        return samples.stream().mapToDouble(value).average().orElseThrow();
    }
}

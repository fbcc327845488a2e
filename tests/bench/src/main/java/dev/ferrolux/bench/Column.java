package dev.ferrolux.bench;

import java.util.function.Function;

/** The figures that are reported for each method. */
enum Column {
    MS("ms", figures -> figures.mean(FrameTime::wall)),
    CPU_MS("CPU ms", figures -> figures.mean(FrameTime::cpu)),
    SUBMIT_MS("submit ms", figures -> figures.mean(FrameTime::submit)),
    WORST_MS("worst ms", Figures::worst),
    FIRST_MS("first ms", figures -> figures.firstFrame.wall()),
    GPU_MIB("GPU MiB", figures -> figures.gpuBytes / (double) (1 << 20)),
    LIGHTS_PER_PIXEL("lights/px", figures -> figures.work == null ? null : figures.work.lightsPerPixel()),
    STEPS_PER_PIXEL("steps/px", figures -> figures.work == null ? null : figures.work.rayStepsPerPixel()),
    MEAN_ERROR("error", figures -> figures.comparison == null ? null : figures.comparison.meanError()),
    BAD_PIXELS("bad %", figures -> figures.comparison == null ? null : figures.comparison.badPixels());

    final String heading;
    private final Function<Figures, Double> value;

    Column(String heading, Function<Figures, Double> value) {
        this.heading = heading;
        this.value = value;
    }

    /** Null if it was not measured, as for a method that has no figures. */
    Double of(Figures figures) {
        return figures == null ? null : value.apply(figures);
    }
}

package dev.ferrolux.bench;

import dev.ferrolux.bench.baseline.Work;
import dev.ferrolux.reference.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What is found out about one method in the course of a scene. */
final class Figures {
    final List<FrameTime> frames = new ArrayList<>();
    FrameTime firstFrame;
    long gpuBytes;
    /** Null for an additive baseline, whose work is that of the other one. */
    Work work;
    /** Null if its picture was not compared with the reference. */
    Comparison comparison;

    double mean(ToDoubleFunction<FrameTime> part) {
        return frames.stream().mapToDouble(part).average().orElseThrow();
    }

    double worst() {
        return frames.stream().mapToDouble(FrameTime::wall).max().orElseThrow();
    }
}

package dev.ferrolux.cpubench;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Runs frames and prints what they cost. */
final class Table {
    /** Enough for the JIT to compile what runs once a frame. */
    static final int WARM_UP_FRAMES = 15_000;

    static final int FRAMES = 1_800;

    private Table() {}

    static void printHeading() {
        System.out.printf(
                "%-40s %9s %9s %9s %9s%n", "One frame, microseconds of CPU", "mean", "median", "worst", "bytes");
    }

    static void printRow(String name, int warmUps, int count, Supplier<Meter.Reading> frame) {
        List<Meter.Reading> costs =
                Stream.generate(frame).limit(warmUps + count).toList().subList(warmUps, warmUps + count);
        double[] micros =
                costs.stream().mapToDouble(cost -> cost.nanos() / 1e3).sorted().toArray();
        System.out.printf(
                "%-40s %9.1f %9.1f %9.1f %9.1f%n",
                name,
                DoubleStream.of(micros).average().orElseThrow(),
                micros[count / 2],
                micros[count - 1],
                costs.stream().mapToLong(Meter.Reading::bytes).average().orElseThrow());
    }
}

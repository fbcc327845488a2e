package dev.ferrolux.cpubench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.LongStream;

/** Adds up the CPU time and the garbage of stretches of this thread's work. Other threads and programs do not count. */
final class Meter {
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int CALIBRATIONS = 20_001;

    /** What an empty stretch measures: reading the clock is a system call. */
    private final long overheadNanos = LongStream.generate(
                    () -> -THREAD.getCurrentThreadCpuTime() + THREAD.getCurrentThreadCpuTime())
            .limit(CALIBRATIONS)
            .sorted()
            .toArray()[CALIBRATIONS / 2];

    private long nanos;
    private long bytes;

    record Reading(long nanos, long bytes) {}

    void start() {
        bytes -= THREAD.getCurrentThreadAllocatedBytes();
        // The first read brings the clock's own code back into the caches.
        THREAD.getCurrentThreadCpuTime();
        nanos -= THREAD.getCurrentThreadCpuTime();
    }

    void stop() {
        nanos += THREAD.getCurrentThreadCpuTime() - overheadNanos;
        bytes += THREAD.getCurrentThreadAllocatedBytes();
    }

    /** The sums since the last call. */
    Reading take() {
        Reading reading = new Reading(nanos, bytes);
        nanos = 0;
        bytes = 0;
        return reading;
    }
}

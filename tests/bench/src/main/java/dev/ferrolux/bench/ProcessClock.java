package dev.ferrolux.bench;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/** The CPU time of all this process's threads. The JDK's own clock for it moves in steps of 10 ms on Linux. */
final class ProcessClock {
    /** POSIX fixes {@code CLOCKS_PER_SEC} at a million. */
    private static final long NANOS_PER_CLOCK = 1000;

    @SuppressWarnings("restricted")
    private static final MethodHandle CLOCK = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("clock"),
                    FunctionDescriptor.of(ValueLayout.JAVA_LONG));

    private ProcessClock() {}

    static long nanos() {
        try {
            return (long) CLOCK.invokeExact() * NANOS_PER_CLOCK;
        } catch (Throwable e) {
            throw new IllegalStateException("clock() failed", e);
        }
    }
}

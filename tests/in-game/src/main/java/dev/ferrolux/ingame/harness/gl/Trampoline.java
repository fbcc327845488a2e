package dev.ferrolux.ingame.harness.gl;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.stream.Stream;

/**
 * A C function that forwards to another and tells Java about it, whatever the signature.
 *
 * <p>Linux passes integers and floats in separate registers, and the rest in 8-byte stack slots that the caller owns.
 * So one wide signature forwards every GL call intact: surplus arguments are junk that the callee never reads.
 */
@SuppressWarnings("restricted")
record Trampoline(String name, MemorySegment target, Observer observer) {
    /** glCopyImageSubData has the most integer arguments. */
    private static final int INTEGERS = 15;
    /** No core function takes more floats than glUniform4f. */
    private static final int FLOATS = 4;

    private static final FunctionDescriptor ANY_FUNCTION = FunctionDescriptor.of(
            ValueLayout.JAVA_LONG,
            Stream.concat(
                            Collections.nCopies(INTEGERS, ValueLayout.JAVA_LONG).stream(),
                            Collections.nCopies(FLOATS, ValueLayout.JAVA_DOUBLE).stream())
                    .toArray(MemoryLayout[]::new));

    private static final MethodHandle CALL_TARGET = Linker.nativeLinker()
            .downcallHandle(ANY_FUNCTION)
            .asSpreader(1, long[].class, INTEGERS)
            .asSpreader(double[].class, FLOATS);

    private static final MethodHandle FORWARD = forwardHandle();

    interface Observer {
        /** Returns the result that the caller gets. An exception here would end the JVM. */
        long after(GlCall call, long result);
    }

    long newAddress() {
        return Linker.nativeLinker()
                .upcallStub(FORWARD.bindTo(this), ANY_FUNCTION, Arena.global())
                .address();
    }

    private long forward(long[] integers, double[] floats) throws Throwable {
        long result = (long) CALL_TARGET.invokeExact(target, integers, floats);
        return observer.after(new GlCall(name, integers), result);
    }

    private static MethodHandle forwardHandle() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(
                            Trampoline.class,
                            "forward",
                            MethodType.methodType(long.class, long[].class, double[].class))
                    .asCollector(double[].class, FLOATS)
                    .asCollector(1, long[].class, INTEGERS);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}

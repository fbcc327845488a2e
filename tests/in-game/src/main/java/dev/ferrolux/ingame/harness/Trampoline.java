package dev.ferrolux.ingame.harness;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.stream.Stream;
import org.lwjgl.system.FunctionProvider;

/**
 * A C function that forwards to another and tells Java about it, whatever the signature.
 *
 * <p>Linux passes integers and floats in separate registers, and the rest in 8-byte stack slots that the caller owns.
 * So one wide signature forwards every GL and Vulkan call intact: surplus arguments are junk that the callee never reads.
 */
@SuppressWarnings("restricted")
public record Trampoline(long target, Observer observer) {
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

    public interface Observer {
        /** Returns the result that the caller gets. An exception here would end the JVM. */
        long after(long[] arguments, long result);
    }

    /** Takes the place of the provider in LWJGL's class {@code api}, whose public way to do so unloads the library. */
    public static void replaceProvider(Class<?> api, FunctionProvider replacement) {
        try {
            Field provider = api.getDeclaredField("functionProvider");
            provider.setAccessible(true);
            provider.set(null, replacement);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("LWJGL keeps its function provider somewhere else now", e);
        }
    }

    public long newAddress() {
        return Linker.nativeLinker()
                .upcallStub(FORWARD.bindTo(this), ANY_FUNCTION, Arena.global())
                .address();
    }

    private long forward(long[] integers, double[] floats) throws Throwable {
        long result = (long) CALL_TARGET.invokeExact(MemorySegment.ofAddress(target), integers, floats);
        return observer.after(integers, result);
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

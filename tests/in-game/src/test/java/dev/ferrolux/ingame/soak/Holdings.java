package dev.ferrolux.ingame.soak;

import dev.ferrolux.ingame.harness.Stage;
import java.io.Serializable;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.management.ManagementFactory;

/**
 * What a game's process holds.
 *
 * @param nativeBytes all that {@code malloc} has given out: to Ferrolux, the JVM and Mesa, whose GPU memory that is too
 * @param gpuObjects those that Ferrolux has made and not deleted
 */
record Holdings(long nativeBytes, long heapBytes, int gpuObjects) implements Serializable {
    /** glibc's {@code struct mallinfo2} is ten sizes; these two are the bytes in use. */
    private static final int MAPPED = 4;

    private static final int IN_ARENAS = 7;

    @SuppressWarnings("restricted")
    private static final MethodHandle MALLINFO = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("mallinfo2"),
                    FunctionDescriptor.of(
                            MemoryLayout.structLayout(MemoryLayout.sequenceLayout(10, ValueLayout.JAVA_LONG))));

    static Holdings of(Stage stage) {
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment sizes = (MemorySegment) MALLINFO.invokeExact((SegmentAllocator) arena);
            long malloc = sizes.getAtIndex(ValueLayout.JAVA_LONG, MAPPED)
                    + sizes.getAtIndex(ValueLayout.JAVA_LONG, IN_ARENAS);
            int objects = stage.vulkan() == null
                    ? stage.gl().liveObjects()
                    : stage.vulkan().liveObjects();
            return new Holdings(malloc, heap, objects);
        } catch (Throwable e) {
            throw new IllegalStateException("cannot ask glibc", e);
        }
    }

    @Override
    public String toString() {
        return "native %d KiB, heap %d KiB, %d GPU objects".formatted(nativeBytes >> 10, heapBytes >> 10, gpuObjects);
    }
}

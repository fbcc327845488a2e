package dev.ferrolux.shim.jni;

import java.nio.ByteBuffer;
import java.util.function.ToLongFunction;

/** The entry points of the Rust library. An error or a panic arrives as a {@link RuntimeException} of one line. */
public final class NativeEngine {
    private NativeEngine() {}

    public static native long create();

    public static native void destroy(long engine);

    /** Adopts the GL context that is current on this thread, and compiles every shader. */
    public static native void attachGl(long engine, ToLongFunction<String> glFunctions);

    /** Adopts the game's device, and compiles every shader. Destroy the engine only once its frames are finished. */
    public static native void attachVulkan(long engine, VulkanGame game);

    /**
     * Runs the first {@code length} bytes of {@code commands}. Both buffers are direct.
     *
     * @return the bytes of replies; more are waiting if that leaves fewer than 256 free
     */
    public static native int exchange(long engine, ByteBuffer commands, int length, ByteBuffer replies);

    /** Every number of the protocol, as one {@code Record.name=number} a line. */
    public static native String layout();
}

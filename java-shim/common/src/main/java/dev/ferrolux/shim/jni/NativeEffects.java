package dev.ferrolux.shim.jni;

import java.nio.ByteBuffer;

/** The Rust library's entry points for effects. Bytes and strings are JSON. They fail as those of {@link NativeEngine} do. */
public final class NativeEffects {
    private NativeEffects() {}

    /** Parses files and reports on them. This alone needs no engine and no graphics, and suits any thread. */
    public static native String check(byte[] files);

    public static native void compile(long engine);

    /** @param origin a {@code FROM_} constant of {@link Wire.Effects} */
    public static native void receive(long engine, int origin, double now, byte[] message);

    /** Warnings, sounds and needs, or null if there is no news. */
    public static native String takeOutbox(long engine);

    /**
     * Replaces a needed texture with a PNG file, or with nothing if that is null.
     *
     * @return why the file is refused, or null
     */
    public static native String setPicture(long engine, int index, byte[] file);

    /**
     * Runs the first {@code length} bytes of a direct buffer: the records of a view, or a part of them.
     *
     * @return true if the view was held back because it is the first to use a shader, and has to be sent again
     */
    public static native boolean draw(long engine, ByteBuffer commands, int length);
}

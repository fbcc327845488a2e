package dev.ferrolux.shim.jni;

import java.nio.ByteBuffer;
import java.util.function.Function;

/** The Rust library's entry points for the toolbox. Descriptions and strings are JSON. They fail as those of {@link NativeEngine} do. */
public final class NativeToolbox {
    private NativeToolbox() {}

    /** The indices of a graph's passes, in the order to run them. This alone needs no engine, and suits any thread. */
    public static native String order(byte[] passes);

    /**
     * Compiles a material. If that fails, the one that had this id stays.
     *
     * @param resources gives a file's bytes, or null
     * @return what the shaders need
     */
    public static native String setMaterial(
            long engine, int id, byte[] description, Function<String, byte[]> resources);

    public static native void setMesh(long engine, int id, byte[] vertices, int vertexBytes, byte[] indices);

    /** Returns the PNG file's width and height. */
    public static native String setPicture(long engine, int id, byte[] file);

    /** Makes one texture of a float target, of a kind in {@link Wire.Image}. */
    public static native void setTarget(long engine, int id, int width, int height, int kind);

    /** Frees a material, mesh or texture. */
    public static native void forget(long engine, int id);

    /** Adds the commands in the first {@code length} bytes of a direct buffer to the next submission. */
    public static native void record(long engine, ByteBuffer commands, int length);

    /** Runs the recorded commands, whose blocks are in the first {@code length} bytes of a direct buffer. */
    public static native void submit(long engine, ByteBuffer uniforms, int length);
}

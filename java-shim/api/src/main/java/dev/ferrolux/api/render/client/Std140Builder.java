package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Writes the members of a uniform block, in their order, and pads between them by the rules of std140. */
public final class Std140Builder {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private static final int VEC4_BYTES = 16;

    private final String label;
    private final byte[] bytes;
    private int start;
    private int position;
    private int end;

    Std140Builder(String label, byte[] bytes) {
        this.label = label;
        this.bytes = bytes;
    }

    Std140Builder aimAt(int offset, int length) {
        start = offset;
        position = offset;
        end = offset + length;
        return this;
    }

    /** Skips to a multiple of a power of two. Structs and the elements of arrays start at multiples of 16. */
    public Std140Builder align(int alignment) {
        if (alignment < 1 || Integer.bitCount(alignment) != 1) {
            throw Require.refusal("alignment", "be a power of two", alignment);
        }
        position = position + alignment - 1 & -alignment;
        return this;
    }

    /** Writes an {@code int}. */
    public Std140Builder putInt(int value) {
        INTS.set(bytes, take(Integer.BYTES, Integer.BYTES), value);
        return this;
    }

    /** Writes a {@code float}. */
    public Std140Builder putFloat(float value) {
        return putInt(Float.floatToRawIntBits(value));
    }

    /** Writes a {@code vec2}. */
    public Std140Builder putVec2(float x, float y) {
        return align(2 * Float.BYTES).putFloat(x).putFloat(y);
    }

    /** Writes a {@code vec2}. */
    public Std140Builder putVec2(Vector2fc vector) {
        return putVec2(vector.x(), vector.y());
    }

    /** Writes a {@code vec3}. A scalar that follows fills its gap. */
    public Std140Builder putVec3(float x, float y, float z) {
        return align(VEC4_BYTES).putFloat(x).putFloat(y).putFloat(z);
    }

    /** Writes a {@code vec3}. A scalar that follows fills its gap. */
    public Std140Builder putVec3(Vector3fc vector) {
        return putVec3(vector.x(), vector.y(), vector.z());
    }

    /** Writes an {@code ivec3}. A scalar that follows fills its gap. */
    public Std140Builder putIVec3(int x, int y, int z) {
        return align(VEC4_BYTES).putInt(x).putInt(y).putInt(z);
    }

    /** Writes a {@code vec4}. */
    public Std140Builder putVec4(float x, float y, float z, float w) {
        write(take(VEC4_BYTES, VEC4_BYTES), x, y, z, w);
        return this;
    }

    /** Writes a {@code vec4}. */
    public Std140Builder putVec4(Vector4fc vector) {
        return putVec4(vector.x(), vector.y(), vector.z(), vector.w());
    }

    /** Writes a {@code mat4}. */
    public Std140Builder putMat4f(Matrix4fc matrix) {
        int at = take(VEC4_BYTES, 4 * VEC4_BYTES);
        write(at, matrix.m00(), matrix.m01(), matrix.m02(), matrix.m03());
        write(at + VEC4_BYTES, matrix.m10(), matrix.m11(), matrix.m12(), matrix.m13());
        write(at + 2 * VEC4_BYTES, matrix.m20(), matrix.m21(), matrix.m22(), matrix.m23());
        write(at + 3 * VEC4_BYTES, matrix.m30(), matrix.m31(), matrix.m32(), matrix.m33());
        return this;
    }

    private void write(int at, float x, float y, float z, float w) {
        INTS.set(bytes, at, Float.floatToRawIntBits(x));
        INTS.set(bytes, at + Float.BYTES, Float.floatToRawIntBits(y));
        INTS.set(bytes, at + 2 * Float.BYTES, Float.floatToRawIntBits(z));
        INTS.set(bytes, at + 3 * Float.BYTES, Float.floatToRawIntBits(w));
    }

    private int take(int alignment, int length) {
        int at = position + alignment - 1 & -alignment;
        position = at + length;
        if (position > end) {
            throw new IllegalArgumentException(
                    "the encoder of " + label + " writes more than its " + (end - start) + " bytes");
        }
        return at;
    }
}

package dev.ferrolux.api.internal;

import dev.ferrolux.api.render.client.UniformSlice;

/**
 * The contents of a uniform block.
 *
 * @param length how many of the bytes are filled in
 * @param isArray whether the shader's block must be exactly as long as the bytes, and not merely no longer
 */
public record UniformBytes(String label, byte[] bytes, int length, boolean isArray) implements UniformSlice {
    /** What nearly every driver allows. */
    public static final int MAX_BYTES = 64 << 10;
    /** Of a block's size, and of the elements of an array in it. */
    public static final int ALIGNMENT = 16;
}

package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.UniformBytes;
import java.util.function.BiConsumer;

/**
 * Turns values into the contents of a uniform block. They travel with the draw that uses them, so there is no limit on
 * uploads in a frame, and nothing to prepare, rotate or close.
 *
 * @param <T> what one block holds
 */
public final class DynamicUniformBlock<T> implements AutoCloseable {
    private final String label;
    private final int bytes;
    private final BiConsumer<Std140Builder, T> encoder;

    /** @param bytes the block's size, at most 64 KiB */
    public DynamicUniformBlock(String label, int bytes, BiConsumer<Std140Builder, T> encoder) {
        this.label = Require.present("label", label);
        this.bytes = Math.ceilDiv(Require.within("bytes", bytes, 1, UniformBytes.MAX_BYTES), UniformBytes.ALIGNMENT)
                * UniformBytes.ALIGNMENT;
        this.encoder = Require.present("encoder", encoder);
    }

    /** Nebulon's form. The number of uploads is not needed. */
    public DynamicUniformBlock(String label, int bytes, int uploadsPerFrame, BiConsumer<Std140Builder, T> encoder) {
        this(label, bytes, encoder);
    }

    /** {@return the value as a block, for {@link DrawPass#setUniform(String, UniformSlice)}} It stays valid. */
    public UniformSlice upload(T value) {
        byte[] encoded = new byte[bytes];
        encoder.accept(new Std140Builder(label, encoded).aimAt(0, bytes), value);
        return new UniformBytes(label, encoded, bytes, false);
    }

    /** Not needed; it lets Nebulon's callers compile. */
    public void prepare() {}

    /** Not needed; it lets Nebulon's callers compile. */
    public void beginFrame() {}

    /** Not needed; it lets Nebulon's callers compile. */
    @Override
    public void close() {}
}

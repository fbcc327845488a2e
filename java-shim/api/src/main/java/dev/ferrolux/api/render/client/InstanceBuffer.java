package dev.ferrolux.api.render.client;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.UniformBytes;
import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Feeds a shader's array of instances, which it indexes with {@code gl_InstanceID}. For one thread at a time.
 *
 * @param <T> one instance
 */
public final class InstanceBuffer<T> {
    /** As many instances as the shader's array holds, or fewer. It is valid until the callback that got it returns. */
    public static final class Batch {
        private final UniformSlice values;
        private final int count;

        private Batch(UniformSlice values, int count) {
            this.values = values;
            this.count = count;
        }

        /** {@return how many instances to draw} */
        public int count() {
            return count;
        }

        /** Binds the instances to the block that holds nothing but their array. */
        public void bind(DrawPass pass, String block) {
            pass.setUniform(block, values);
        }
    }

    private final String label;
    private final int stride;
    private final byte[] bytes;
    private final Std140Builder out;
    private final BiConsumer<Std140Builder, T> encoder;

    /**
     * @param stride the bytes of one instance, a multiple of 16
     * @param capacity the length of the shader's array; together they may take 64 KiB
     */
    public InstanceBuffer(String label, int stride, int capacity, BiConsumer<Std140Builder, T> encoder) {
        this.label = Require.present("label", label);
        this.stride = Require.within("stride", stride, UniformBytes.ALIGNMENT, UniformBytes.MAX_BYTES);
        if (stride % UniformBytes.ALIGNMENT != 0) {
            throw Require.refusal("stride", "be a multiple of " + UniformBytes.ALIGNMENT, stride);
        }
        bytes = new byte[stride * Require.within("capacity", capacity, 1, UniformBytes.MAX_BYTES / stride)];
        out = new Std140Builder(label, bytes);
        this.encoder = Require.present("encoder", encoder);
    }

    /** Calls {@code draw} for each batch of the instances, in order. */
    public void drawBatches(Iterable<? extends T> instances, Consumer<Batch> draw) {
        Iterator<? extends T> rest = instances.iterator();
        while (rest.hasNext()) {
            int length = 0;
            for (; length < bytes.length && rest.hasNext(); length += stride) {
                encoder.accept(out.aimAt(length, stride), rest.next());
            }
            draw.accept(new Batch(new UniformBytes(label, bytes, length, true), length / stride));
        }
    }
}

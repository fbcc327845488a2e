package net.minecraft.network.codec;

import java.util.function.Function;

public interface StreamCodec<B, V> {
    V decode(B buffer);

    void encode(B buffer, V value);

    default <O> StreamCodec<B, O> map(Function<? super V, ? extends O> to, Function<? super O, ? extends V> from) {
        StreamCodec<B, V> inner = this;
        return new StreamCodec<>() {
            @Override
            public O decode(B buffer) {
                return to.apply(inner.decode(buffer));
            }

            @Override
            public void encode(B buffer, O value) {
                inner.encode(buffer, from.apply(value));
            }
        };
    }
}

package net.fabricmc.fabric.api.networking.v1;

import dev.ferrolux.sandbox.game.Platform;
import io.netty.buffer.ByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public interface PayloadTypeRegistry<B> {
    static PayloadTypeRegistry<ByteBuf> clientboundPlay() {
        return new PayloadTypeRegistry<>() {
            @Override
            public <T extends CustomPacketPayload> CustomPacketPayload.TypeAndCodec<? super ByteBuf, T> register(
                    CustomPacketPayload.Type<T> type, StreamCodec<? super ByteBuf, T> codec) {
                Platform.current().channels().register(type, codec);
                return new CustomPacketPayload.TypeAndCodec<>(type, codec);
            }
        };
    }

    <T extends CustomPacketPayload> CustomPacketPayload.TypeAndCodec<? super B, T> register(
            CustomPacketPayload.Type<T> type, StreamCodec<? super B, T> codec);
}

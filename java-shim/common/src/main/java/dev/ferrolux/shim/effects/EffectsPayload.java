package dev.ferrolux.shim.effects;

import io.netty.buffer.ByteBuf;
import java.nio.ByteBuffer;
import java.util.Arrays;
import net.minecraft.network.codec.ByteBufCodecs;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

/** Our one packet, from server to client: a byte with the version, then a {@link Message}. Every version starts so. */
public record EffectsPayload(byte[] bytes) implements CustomPacketPayload {
    public static final int VERSION = 1;

    /** The game's limit for a payload, less room for the framing. */
    public static final int MAX_MESSAGE_BYTES = 1_000_000;

    public static final CustomPacketPayload.Type<EffectsPayload> TYPE =
            new CustomPacketPayload.Type<>(Identifier.fromNamespaceAndPath("ferrolux", "effects"));
    public static final StreamCodec<ByteBuf, EffectsPayload> CODEC =
            ByteBufCodecs.byteArray(1 << 20).map(EffectsPayload::new, EffectsPayload::bytes);

    public static EffectsPayload of(Message message) {
        byte[] json = message.bytes();
        return new EffectsPayload(ByteBuffer.allocate(1 + json.length)
                .put((byte) VERSION)
                .put(json)
                .array());
    }

    int version() {
        return bytes.length == 0 ? 0 : Byte.toUnsignedInt(bytes[0]);
    }

    byte[] message() {
        return Arrays.copyOfRange(bytes, 1, bytes.length);
    }

    @Override
    public CustomPacketPayload.Type<EffectsPayload> type() {
        return TYPE;
    }
}

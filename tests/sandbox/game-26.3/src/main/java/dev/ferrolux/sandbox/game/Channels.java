package dev.ferrolux.sandbox.game;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;

/** The packets that mods have registered, from server to client. Each really passes through its codec. */
public final class Channels implements Peer {
    /** The game's limit for a packet that it does not know. */
    private static final int MAX_BYTES = 1 << 20;

    private final Map<Identifier, StreamCodec<? super ByteBuf, CustomPacketPayload>> codecs = new HashMap<>();
    private final Map<Identifier, Consumer<CustomPacketPayload>> receivers = new HashMap<>();

    @SuppressWarnings("unchecked")
    public <T extends CustomPacketPayload> void register(
            CustomPacketPayload.Type<T> type, StreamCodec<? super ByteBuf, T> codec) {
        codecs.put(type.id(), (StreamCodec<? super ByteBuf, CustomPacketPayload>) codec);
    }

    @SuppressWarnings("unchecked")
    public <T extends CustomPacketPayload> void listen(CustomPacketPayload.Type<T> type, Consumer<T> receiver) {
        if (!codecs.containsKey(type.id())) {
            throw new IllegalArgumentException("no codec is registered for " + type.id());
        }
        receivers.put(type.id(), (Consumer<CustomPacketPayload>) receiver);
    }

    public void send(CustomPacketPayload payload, Peer client) {
        Identifier channel = payload.type().id();
        if (!client.hasChannel(channel)) {
            throw new UnsupportedOperationException(channel + " may not be sent to this client");
        }
        ByteBuf buffer = Unpooled.buffer(0, MAX_BYTES);
        codecs.get(channel).encode(buffer, payload);
        client.receive(channel, ByteBufUtil.getBytes(buffer));
    }

    @Override
    public boolean hasChannel(Identifier channel) {
        return receivers.containsKey(channel);
    }

    @Override
    public void receive(Identifier channel, byte[] packet) {
        receivers.get(channel).accept(codecs.get(channel).decode(Unpooled.wrappedBuffer(packet)));
    }
}

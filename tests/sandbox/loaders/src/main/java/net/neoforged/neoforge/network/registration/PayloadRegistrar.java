package net.neoforged.neoforge.network.registration;

import dev.ferrolux.sandbox.game.Platform;
import io.netty.buffer.ByteBuf;
import java.util.function.Consumer;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;
import net.neoforged.neoforge.network.handling.IPayloadContext;
import net.neoforged.neoforge.network.handling.IPayloadHandler;

public class PayloadRegistrar {
    private final Consumer<Identifier> required;

    public PayloadRegistrar(Consumer<Identifier> required) {
        this.required = required;
    }

    /** Returns a copy. */
    public PayloadRegistrar optional() {
        return new PayloadRegistrar(channel -> {});
    }

    public <T extends CustomPacketPayload> PayloadRegistrar playToClient(
            CustomPacketPayload.Type<T> type, StreamCodec<? super ByteBuf, T> codec, IPayloadHandler<T> handler) {
        required.accept(type.id());
        Platform.current().channels().register(type, codec);
        Platform.current().channels().listen(type, payload -> handler.handle(payload, new IPayloadContext() {}));
        return this;
    }
}

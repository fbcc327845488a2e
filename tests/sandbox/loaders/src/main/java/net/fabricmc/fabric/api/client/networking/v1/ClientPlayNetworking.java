package net.fabricmc.fabric.api.client.networking.v1;

import dev.ferrolux.sandbox.game.Platform;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public final class ClientPlayNetworking {
    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {}

    private ClientPlayNetworking() {}

    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        Platform.current().channels().listen(type, payload -> handler.receive(payload, new Context() {}));
        return true;
    }
}

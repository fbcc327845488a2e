package net.fabricmc.fabric.api.networking.v1;

import dev.ferrolux.sandbox.game.Platform;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

public final class ServerPlayNetworking {
    private ServerPlayNetworking() {}

    public static boolean canSend(ServerPlayer player, CustomPacketPayload.Type<?> type) {
        return player.connection.client().hasChannel(type.id());
    }

    public static void send(ServerPlayer player, CustomPacketPayload payload) {
        Platform.current().channels().send(payload, player.connection.client());
    }
}

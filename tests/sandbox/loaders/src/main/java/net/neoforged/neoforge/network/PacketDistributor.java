package net.neoforged.neoforge.network;

import dev.ferrolux.sandbox.game.Platform;
import java.util.stream.Stream;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

public final class PacketDistributor {
    private PacketDistributor() {}

    public static void sendToPlayer(ServerPlayer player, CustomPacketPayload payload, CustomPacketPayload... more) {
        Stream.concat(Stream.of(payload), Stream.of(more))
                .forEach(each -> Platform.current().channels().send(each, player.connection.client()));
    }
}

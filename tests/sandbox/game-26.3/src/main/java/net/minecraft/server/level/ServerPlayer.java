package net.minecraft.server.level;

import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.player.Player;

public class ServerPlayer extends Player {
    public ServerGamePacketListenerImpl connection;
    public boolean isOperator = true;

    public ServerPlayer(ServerLevel level, WorldEntity body, String name, ServerGamePacketListenerImpl connection) {
        super(level, body, name);
        this.connection = connection;
    }
}

package net.minecraft.server.network;

import dev.ferrolux.sandbox.game.Peer;

public class ServerGamePacketListenerImpl {
    private final Peer client;

    public ServerGamePacketListenerImpl(Peer client) {
        this.client = client;
    }

    public final Peer client() {
        return client;
    }
}

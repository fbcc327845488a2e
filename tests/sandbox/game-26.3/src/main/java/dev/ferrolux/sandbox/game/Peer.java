package dev.ferrolux.sandbox.game;

import net.minecraft.resources.Identifier;

/** The client's end of a connection, which takes mods' packets as bytes. */
public interface Peer {
    boolean hasChannel(Identifier channel);

    void receive(Identifier channel, byte[] packet);
}

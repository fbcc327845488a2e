package dev.ferrolux.shim.effects.server;

import dev.ferrolux.shim.effects.EffectsPayload;
import net.minecraft.server.level.ServerPlayer;

/** A loader's way to send our packet. */
public interface Network {
    /** False for a player without the mod, and until the client has said that it has it. */
    boolean reaches(ServerPlayer player);

    void send(ServerPlayer player, EffectsPayload payload);
}

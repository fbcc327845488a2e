package net.minecraft.server.players;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;

public abstract class PlayerList {
    private final List<ServerPlayer> players = new ArrayList<>();

    public List<ServerPlayer> getPlayers() {
        return players;
    }

    /** Null if that player is not here. */
    public ServerPlayer getPlayer(UUID id) {
        return players.stream()
                .filter(player -> player.getUUID().equals(id))
                .findFirst()
                .orElse(null);
    }
}

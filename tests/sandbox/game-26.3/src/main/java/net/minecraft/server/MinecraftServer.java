package net.minecraft.server;

import java.util.List;
import net.minecraft.server.packs.resources.ResourceManager;
import net.minecraft.server.players.PlayerList;
import net.minecraft.world.entity.Entity;

public abstract class MinecraftServer {
    private final PlayerList players = new PlayerList() {};
    private final ServerScoreboard scoreboard = new ServerScoreboard();
    private ResourceManager resources;

    public PlayerList getPlayerList() {
        return players;
    }

    public ServerScoreboard getScoreboard() {
        return scoreboard;
    }

    public ResourceManager getResourceManager() {
        return resources;
    }

    protected void setResourceManager(ResourceManager manager) {
        resources = manager;
    }

    /** What selectors choose from. */
    public abstract List<Entity> entities();
}

package dev.ferrolux.sandbox.game.server;

import dev.ferrolux.sandbox.world.World;
import net.minecraft.server.level.ServerLevel;

/** Drives the stand-in server, which needs no client class and no LWJGL. The thread that calls it is the server's. */
public final class DedicatedServer {
    private final ServerLevel level;

    public DedicatedServer(World world) {
        level = new ServerLevel(world);
    }

    public ServerLevel level() {
        return level;
    }

    public void tick() {
        level.world().tick();
    }
}

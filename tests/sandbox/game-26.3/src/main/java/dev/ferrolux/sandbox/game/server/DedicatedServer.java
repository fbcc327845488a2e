package dev.ferrolux.sandbox.game.server;

import dev.ferrolux.sandbox.world.World;
import java.util.List;

/** Drives the stand-in server, which needs no client class and no LWJGL. The thread that calls it is the server's. */
public final class DedicatedServer extends Server {
    public DedicatedServer(World world) {
        super(world, List.of());
    }

    @Override
    public void tick() {
        level().world().tick();
        super.tick();
    }
}

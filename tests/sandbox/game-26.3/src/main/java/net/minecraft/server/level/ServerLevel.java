package net.minecraft.server.level;

import dev.ferrolux.sandbox.world.World;
import net.minecraft.world.level.Level;

public class ServerLevel extends Level {
    public ServerLevel(World world) {
        super(world, false);
    }
}

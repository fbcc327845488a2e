package net.minecraft.server.level;

import net.minecraft.world.level.Level;

public class ServerLevel extends Level {

    protected ServerLevel() {}
}

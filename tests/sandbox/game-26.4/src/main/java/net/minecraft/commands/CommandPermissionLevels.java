package net.minecraft.commands;

import net.minecraft.server.permissions.PermissionCheck;

public class CommandPermissionLevels {
    public static final PermissionCheck LEVEL_GAMEMASTERS = new PermissionCheck() {};

    private CommandPermissionLevels() {}
}

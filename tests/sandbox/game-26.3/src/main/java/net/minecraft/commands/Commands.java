package net.minecraft.commands;

import net.minecraft.server.permissions.PermissionCheck;
import net.minecraft.server.permissions.PermissionProviderCheck;

public class Commands {
    public static final PermissionCheck LEVEL_GAMEMASTERS = new PermissionCheck() {};

    public enum CommandSelection {
        ALL
    }

    public static <T extends CommandSourceStack> PermissionProviderCheck<T> hasPermission(PermissionCheck check) {
        return new PermissionProviderCheck<>(check);
    }
}

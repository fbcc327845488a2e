package net.minecraft.server.permissions;

public interface PermissionSetSupplier {
    /** Not in the game. */
    boolean isOperator();
}

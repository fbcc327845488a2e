package net.minecraft.commands;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Syntax;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSetSupplier;
import net.minecraft.world.phys.Vec3;

public class CommandSourceStack implements PermissionSetSupplier {
    private final MinecraftServer server;
    private final ServerPlayer player;
    private final Consumer<Component> chat;

    /** @param player null for the console */
    public CommandSourceStack(MinecraftServer server, ServerPlayer player, Consumer<Component> chat) {
        this.server = server;
        this.player = player;
        this.chat = chat;
    }

    public MinecraftServer getServer() {
        return server;
    }

    public ServerPlayer getPlayer() {
        return player;
    }

    public ServerPlayer getPlayerOrException() throws CommandSyntaxException {
        if (player == null) {
            throw Syntax.error("Only a player can run this");
        }
        return player;
    }

    public Vec3 getPosition() {
        return player == null ? Vec3.ZERO : player.getPosition(1);
    }

    public void sendSuccess(Supplier<Component> line, boolean toOperators) {
        chat.accept(line.get());
    }

    @Override
    public boolean isOperator() {
        return player == null || player.isOperator;
    }
}

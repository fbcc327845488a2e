package dev.ferrolux.sandbox.loader.fabric;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Platform;
import dev.ferrolux.sandbox.loader.Installation;
import java.util.function.Consumer;
import net.fabricmc.fabric.api.client.command.v2.ClientCommandRegistrationCallback;
import net.fabricmc.fabric.api.client.command.v2.FabricClientCommandSource;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.minecraft.commands.CommandBuildContext;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;

/** Fires the events of Fabric API. */
final class FabricPlatform extends Platform {
    private static final CommandBuildContext CONTEXT = new CommandBuildContext() {};

    FabricPlatform() {
        super(Installation.current().modJars());
    }

    @Override
    public void registerCommands(CommandDispatcher<CommandSourceStack> dispatcher) {
        CommandRegistrationCallback.EVENT
                .listeners()
                .forEach(mod -> mod.register(dispatcher, CONTEXT, Commands.CommandSelection.ALL));
    }

    @Override
    public void serverTickEnded(MinecraftServer server) {
        ServerTickEvents.END_SERVER_TICK.listeners().forEach(mod -> mod.onEndTick(server));
    }

    @Override
    public boolean runClientCommand(String command, Consumer<Component> chat) throws CommandSyntaxException {
        CommandDispatcher<FabricClientCommandSource> dispatcher = new CommandDispatcher<>();
        ClientCommandRegistrationCallback.EVENT.listeners().forEach(mod -> mod.register(dispatcher, CONTEXT));
        return runIfKnown(dispatcher, command, (FabricClientCommandSource) chat::accept);
    }
}

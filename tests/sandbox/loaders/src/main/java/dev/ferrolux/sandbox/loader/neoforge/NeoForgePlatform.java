package dev.ferrolux.sandbox.loader.neoforge;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Peer;
import dev.ferrolux.sandbox.game.Platform;
import dev.ferrolux.sandbox.loader.Installation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.neoforged.neoforge.client.event.RegisterClientCommandsEvent;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import net.neoforged.neoforge.event.tick.ServerTickEvent;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;

/** Posts NeoForge's events on its game bus. */
final class NeoForgePlatform extends Platform {
    /** NeoForge adds the interface to the game's own class. */
    private static final class Connection extends ServerGamePacketListenerImpl implements ICommonPacketListener {
        Connection(Peer client) {
            super(client);
        }

        @Override
        public boolean hasChannel(CustomPacketPayload.Type<?> type) {
            return client().hasChannel(type.id());
        }
    }

    /** Apart, because a dedicated server has no such event. */
    private static final class ClientOnly {
        static CommandDispatcher<CommandSourceStack> commands() {
            return NeoForge.EVENT_BUS
                    .post(new RegisterClientCommandsEvent(new CommandDispatcher<>()))
                    .getDispatcher();
        }
    }

    private final List<Identifier> required = new ArrayList<>();

    NeoForgePlatform() {
        super(Installation.current().modJars());
    }

    RegisterPayloadHandlersEvent payloadEvent() {
        return new RegisterPayloadHandlersEvent(required::add);
    }

    @Override
    public ServerGamePacketListenerImpl connect(Peer client) {
        if (!required.stream().allMatch(client::hasChannel)) {
            throw new IllegalStateException("the client is turned away, as it lacks one of " + required);
        }
        return new Connection(client);
    }

    @Override
    public void registerCommands(CommandDispatcher<CommandSourceStack> dispatcher) {
        NeoForge.EVENT_BUS.post(new RegisterCommandsEvent(dispatcher));
    }

    @Override
    public void serverTickEnded(MinecraftServer server) {
        NeoForge.EVENT_BUS.post(new ServerTickEvent.Post(server));
    }

    @Override
    public boolean runClientCommand(String command, Consumer<Component> chat) throws CommandSyntaxException {
        return runIfKnown(ClientOnly.commands(), command, new CommandSourceStack(null, null, chat));
    }
}

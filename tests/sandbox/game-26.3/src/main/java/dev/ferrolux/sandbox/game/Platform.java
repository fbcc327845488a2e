package dev.ferrolux.sandbox.game;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;

/** Where a mod loader patches the game. As it stands, it is the game with no loader. */
public class Platform {
    private static Platform current = new Platform(List.of());

    private final List<Path> modJars;
    private final Channels channels = new Channels();

    protected Platform(List<Path> modJars) {
        this.modJars = modJars;
    }

    public static Platform current() {
        return current;
    }

    public final void install() {
        current = this;
    }

    /** Each mod is a datapack and a resource pack, below all others. */
    public final List<Path> withMods(List<Path> packs) {
        return Stream.concat(modJars.stream(), packs.stream()).toList();
    }

    public final Channels channels() {
        return channels;
    }

    public ServerGamePacketListenerImpl connect(Peer client) {
        return new ServerGamePacketListenerImpl(client);
    }

    public void registerCommands(CommandDispatcher<CommandSourceStack> dispatcher) {}

    public void serverTickEnded(MinecraftServer server) {}

    /** Returns false if no mod has a client command of that name. */
    public boolean runClientCommand(String command, Consumer<Component> chat) throws CommandSyntaxException {
        return false;
    }

    protected static <S> boolean runIfKnown(CommandDispatcher<S> dispatcher, String command, S source)
            throws CommandSyntaxException {
        String name = command.split(" ", 2)[0];
        boolean known = dispatcher.getCompletionSuggestions(dispatcher.parse("", source)).join().getList().stream()
                .anyMatch(suggestion -> suggestion.apply("").equals(name));
        if (known) {
            dispatcher.execute(command, source);
        }
        return known;
    }
}

package dev.ferrolux.shim.effects.server;

import com.mojang.brigadier.CommandDispatcher;
import dev.ferrolux.shim.Feature;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.MinecraftServer;

/** What each loader's server events call, on a dedicated and on an integrated server. It touches no client class. */
public final class ServerEffects {
    private final Path gameDir;
    private final Network network;
    private final Map<MinecraftServer, Relay> relays = Collections.synchronizedMap(new WeakHashMap<>());

    public ServerEffects(Path gameDir, Network network) {
        this.gameDir = gameDir;
        this.network = network;
    }

    public void registerCommands(CommandDispatcher<CommandSourceStack> dispatcher) {
        Feature.SERVER_EFFECTS.run(() -> ServerCommand.register(dispatcher, this::relayOf));
    }

    public void tickEnded(MinecraftServer server) {
        Feature.SERVER_EFFECTS.run(() -> relayOf(server).sendScores(server));
    }

    /** Up to date, because a pack's load function may run commands before the first tick ends. */
    private Relay relayOf(MinecraftServer server) {
        Relay relay = relays.computeIfAbsent(server, started -> new Relay(gameDir, network));
        relay.update(server);
        return relay;
    }
}

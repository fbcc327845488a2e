package dev.ferrolux.sandbox.game.client;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Channels;
import dev.ferrolux.sandbox.game.Peer;
import dev.ferrolux.sandbox.game.Platform;
import dev.ferrolux.sandbox.game.server.Server;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;

/** A client's tie to its server. The server outlives the player's leaving, as a remote one does. */
public final class Link {
    public static final String PLAYER_NAME = "tester";

    private static final Peer NO_MODS = new Channels();

    private Server server;
    private boolean serverHasMods = true;

    /** Null in the menus. */
    private ServerPlayer player;

    Link() {}

    /** Null before the first world is joined. */
    public Server server() {
        return server;
    }

    /** The server's side of the player; null in the menus. */
    public ServerPlayer player() {
        return player;
    }

    /** From the next connection on, whether the server sends mods' packets. */
    public void setServerHasMods(boolean hasMods) {
        serverHasMods = hasMods;
    }

    /** Types a command, without its slash, and hands over each line of the answer. */
    public void run(String command, Consumer<String> chat) throws CommandSyntaxException {
        Consumer<Component> lines = line -> chat.accept(line.getString());
        if (!Platform.current().runClientCommand(command, lines)) {
            server.run(player, command, lines);
        }
    }

    void startServer(World world, List<Path> packs) {
        player = null;
        server = new Server(world, packs);
    }

    void enter(World world, WorldEntity body) {
        if (server == null) {
            startServer(world, List.of());
        }
        server.setWorld(world);
        Peer client = serverHasMods ? Platform.current().channels() : NO_MODS;
        player = server.join(
                PLAYER_NAME, body, player == null ? Platform.current().connect(client) : player.connection);
    }

    void leave() {
        if (player != null) {
            server.leave(player);
            player = null;
        }
    }

    void tick() {
        if (server != null) {
            server.tick();
        }
    }
}

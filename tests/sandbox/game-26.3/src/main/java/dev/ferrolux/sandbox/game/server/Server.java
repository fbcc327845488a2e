package dev.ferrolux.sandbox.game.server;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Packs;
import dev.ferrolux.sandbox.game.Peer;
import dev.ferrolux.sandbox.game.Platform;
import dev.ferrolux.sandbox.game.Tags;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.util.Util;
import net.minecraft.world.entity.Entity;
import org.joml.Vector3d;

/** A server's players, datapacks and commands. Its world is ticked by a client, or by {@link DedicatedServer}. */
public class Server extends MinecraftServer {
    private static final int MILLIS_PER_TICK = 50;

    private ServerLevel level;
    private List<Path> packs;
    private CommandDispatcher<CommandSourceStack> commands;

    @SuppressWarnings("this-escape")
    public Server(World world, List<Path> packs) {
        setWorld(world);
        setPacks(packs);
    }

    public ServerLevel level() {
        return level;
    }

    /** The players stay connected, as in a change of dimension. */
    public void setWorld(World world) {
        level = new ServerLevel(world);
    }

    public void setPacks(List<Path> folders) {
        packs = folders;
        reload();
    }

    /** As {@code /reload}. */
    public void reload() {
        setResourceManager(new Packs("data", Platform.current().withMods(packs)));
        Tags.load(getResourceManager());
        commands = new CommandDispatcher<>();
        Platform.current().registerCommands(commands);
    }

    /** Lets in an operator who stands at the origin. */
    public ServerPlayer join(String name, Peer client) {
        return join(
                name,
                level.world().spawn("minecraft:player", new Vector3d(), 0.6f, 1.8f),
                Platform.current().connect(client));
    }

    /** With the connection of a player who is here, this is a respawn. */
    public ServerPlayer join(String name, WorldEntity body, ServerGamePacketListenerImpl connection) {
        ServerPlayer player = new ServerPlayer(level, body, name, connection);
        getPlayerList().getPlayers().removeIf(old -> old.getUUID().equals(player.getUUID()));
        getPlayerList().getPlayers().add(player);
        return player;
    }

    public void leave(ServerPlayer player) {
        getPlayerList().getPlayers().removeIf(old -> old == player);
    }

    public void tick() {
        Util.passMillis(MILLIS_PER_TICK);
        Platform.current().serverTickEnded(this);
    }

    /** @param player null for the console */
    public void run(ServerPlayer player, String command, Consumer<Component> chat) throws CommandSyntaxException {
        commands.execute(command, new CommandSourceStack(this, player, chat));
    }

    /** The command as each suggestion would leave it, sorted. */
    public List<String> suggest(ServerPlayer player, String typed) {
        CommandSourceStack source = new CommandSourceStack(this, player, line -> {});
        return commands.getCompletionSuggestions(commands.parse(typed, source)).join().getList().stream()
                .map(suggestion -> suggestion.apply(typed))
                .sorted()
                .toList();
    }

    @Override
    public List<Entity> entities() {
        List<Entity> all = new ArrayList<>(getPlayerList().getPlayers());
        level.world().entities().stream()
                .filter(body -> !body.type().equals("minecraft:player"))
                .forEach(body -> all.add(new Entity(level, body) {}));
        return all;
    }
}

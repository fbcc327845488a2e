package dev.ferrolux.shim.effects.server;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.shim.effects.Catalog;
import dev.ferrolux.shim.effects.MessageWriter;
import dev.ferrolux.shim.effects.command.Actions;
import dev.ferrolux.shim.effects.command.Branches;
import dev.ferrolux.shim.effects.command.Caller;
import dev.ferrolux.shim.effects.command.GameSyntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;
import net.minecraft.commands.arguments.selector.EntitySelector;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** {@code /vfx}. It uses only the game's own argument types, or a player without the mod could not join. */
record ServerCommand(CommandSourceStack source, Relay relay) implements Caller {
    static void register(CommandDispatcher<CommandSourceStack> dispatcher, Function<MinecraftServer, Relay> relays) {
        Function<CommandSourceStack, ServerCommand> callers =
                source -> new ServerCommand(source, relays.apply(source.getServer()));
        Branches<CommandSourceStack> branches = new Branches<>(callers, GameSyntax::onServer);
        Predicate<CommandSourceStack> operator = GameSyntax.operator();
        RequiredArgumentBuilder<CommandSourceStack, ?> players =
                RequiredArgumentBuilder.argument("players", EntityArgument.players());
        players.executes(context -> {
            ServerCommand caller = callers.apply(context.getSource());
            return Actions.stopAll(caller, caller.control(EntityArgument.getPlayers(context, "players")));
        });
        dispatcher.register(LiteralArgumentBuilder.<CommandSourceStack>literal("vfx")
                .then(branches.play().requires(operator))
                .then(branches.playAt(BlockPosArgument.blockPos(), ServerCommand::middleOfBlock)
                        .requires(operator))
                .then(branches.set().requires(operator))
                .then(branches.stop().then(players).requires(operator))
                .then(branches.list())
                .then(branches.validate().requires(operator)));
    }

    private static Vec3 middleOfBlock(CommandContext<CommandSourceStack> context, String argument) {
        BlockPos block = BlockPosArgument.getBlockPos(context, argument);
        return new Vec3(block.getX() + 0.5, block.getY() + 0.5, block.getZ() + 0.5);
    }

    @Override
    public Catalog catalog() {
        return relay.catalog();
    }

    @Override
    public void tell(String line) {
        source.sendSuccess(() -> Component.literal(line), false);
    }

    @Override
    public List<String> playerNames() {
        return source.getServer().getPlayerList().getPlayers().stream()
                .map(ServerPlayer::getScoreboardName)
                .toList();
    }

    @Override
    public EffectControl audience(String players) throws CommandSyntaxException {
        if (players.isEmpty()) {
            return control(List.of(source.getPlayerOrException()));
        }
        List<ServerPlayer> found = selector(players, true).findPlayers(source);
        if (found.isEmpty()) {
            throw Actions.failure("No player was found");
        }
        return control(found);
    }

    @Override
    public List<UUID> anchors(List<String> selectors) throws CommandSyntaxException {
        List<UUID> picked = new ArrayList<>();
        for (String selector : selectors) {
            List<? extends Entity> found = selector(selector, false).findEntities(source);
            if (found.isEmpty()) {
                throw Actions.failure("No entity matches the effect's anchor " + (picked.size() + 1));
            }
            Entity first = found.getFirst();
            picked.add(first.getUUID());
        }
        return picked;
    }

    private EntitySelector selector(String text, boolean playersOnly) throws CommandSyntaxException {
        StringReader reader = new StringReader(text.strip());
        EntitySelector selector = GameSyntax.selector(reader, playersOnly, source);
        if (reader.canRead()) {
            throw Actions.failure("Expected one selector or name, with nothing after it");
        }
        return selector;
    }

    private EffectControl control(Collection<ServerPlayer> players) {
        return MessageWriter.onServer(
                message -> players.forEach(player -> relay.send(source.getServer(), player.getUUID(), message)));
    }
}

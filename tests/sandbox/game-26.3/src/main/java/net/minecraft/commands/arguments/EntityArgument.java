package net.minecraft.commands.arguments;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Syntax;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.selector.EntitySelector;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** Knows names, and {@code @a}, {@code @p}, {@code @r}, {@code @s} and {@code @e} with the argument {@code type}. */
public class EntityArgument implements ArgumentType<EntitySelector> {
    private final boolean playersOnly;

    private EntityArgument(boolean playersOnly) {
        this.playersOnly = playersOnly;
    }

    public static EntityArgument players() {
        return new EntityArgument(true);
    }

    public static EntityArgument entities() {
        return new EntityArgument(false);
    }

    public static Collection<ServerPlayer> getPlayers(CommandContext<CommandSourceStack> context, String name)
            throws CommandSyntaxException {
        List<ServerPlayer> players =
                context.getArgument(name, EntitySelector.class).findPlayers(context.getSource());
        if (players.isEmpty()) {
            throw Syntax.error("No such player");
        }
        return players;
    }

    @Override
    public EntitySelector parse(StringReader reader) throws CommandSyntaxException {
        Matcher parts = Syntax.read(reader, "(@[aprsen]|\\w{1,16})(?:\\[([^]]*)])?", "a name or a selector");
        Matcher type = Pattern.compile("type=([a-z0-9_:./-]+)").matcher(Objects.requireNonNullElse(parts.group(2), ""));
        if (playersOnly && parts.group(1).matches("@[en]")) {
            throw Syntax.error("This selector also finds entities that are not players");
        }
        return new EntitySelector(parts.group(1), type.find() ? Identifier.parse(type.group(1)) : null);
    }
}

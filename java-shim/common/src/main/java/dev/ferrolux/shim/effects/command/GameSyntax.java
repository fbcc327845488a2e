package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.commands.arguments.selector.EntitySelector;

/** The parts of a command tree whose form the game prescribes. From 26.4 on it refuses Brigadier's own. */
public final class GameSyntax {
    private GameSyntax() {}

    public static Predicate<CommandSourceStack> operator() {
        return Commands.hasPermission(Commands.LEVEL_GAMEMASTERS);
    }

    public static EntitySelector selector(StringReader reader, boolean playersOnly, CommandSourceStack source)
            throws CommandSyntaxException {
        return (playersOnly ? EntityArgument.players() : EntityArgument.entities()).parse(reader);
    }

    public static SuggestionProvider<CommandSourceStack> onServer(SuggestionProvider<CommandSourceStack> provider) {
        return provider;
    }

    public static <S> SuggestionProvider<S> onClient(SuggestionProvider<S> provider) {
        return provider;
    }

    static ArgumentType<String> word() {
        return StringArgumentType.word();
    }

    static ArgumentType<String> restOfLine() {
        return StringArgumentType.greedyString();
    }
}

package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import net.minecraft.commands.CommandPermissionLevels;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.ParseContext;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.commands.arguments.StringArgument;
import net.minecraft.commands.arguments.selector.EntitySelector;
import net.minecraft.commands.suggestions.SerializableCustomSuggestion;
import net.minecraft.commands.suggestions.ServerOnlyCustomSuggestion;
import net.minecraft.commands.suggestions.SuggestLiteralString;
import net.minecraft.commands.suggestions.SuggestionContext;
import net.minecraft.server.MinecraftServer;

/** The game does not start a server whose command tree has Brigadier's own argument types or suggestions. */
public final class GameSyntax {
    private GameSyntax() {}

    public static Predicate<CommandSourceStack> operator() {
        return Commands.hasPermission(CommandPermissionLevels.LEVEL_GAMEMASTERS);
    }

    /** The argument type's own {@code parse} works only while the game is parsing. */
    public static EntitySelector selector(StringReader reader, boolean playersOnly, CommandSourceStack source)
            throws CommandSyntaxException {
        return new EntityArgument(false, playersOnly).parse(reader, ParseContext.of(source));
    }

    /** Suggestions are asked for with no command source. Ours are the same for all, so the console's will do. */
    public static SuggestionProvider<CommandSourceStack> onServer(SuggestionProvider<CommandSourceStack> provider) {
        ServerOnlyCustomSuggestion suggestion = (server, context, typed) -> provider.getSuggestions(
                GameSyntax.<CommandSourceStack>cast(context).copyFor(server.createCommandSourceStack()), typed);
        return suggestion.toBrigadier();
    }

    public static <S> SuggestionProvider<S> onClient(SuggestionProvider<S> provider) {
        return new ClientSuggestion<>(provider).toBrigadier();
    }

    static ArgumentType<String> word() {
        return StringArgument.word();
    }

    static ArgumentType<String> restOfLine() {
        return StringArgument.greedyString();
    }

    @SuppressWarnings("unchecked")
    private static <S> CommandContext<S> cast(CommandContext<?> context) {
        return (CommandContext<S>) context;
    }

    /** NeoForge takes only the game's kinds of suggestion, and this is the one that a mod can implement. */
    private record ClientSuggestion<S>(SuggestionProvider<S> provider) implements ServerOnlyCustomSuggestion {
        @Override
        public CompletableFuture<Suggestions> generate(
                CommandContext<? extends SuggestionContext> context, SuggestionsBuilder typed)
                throws CommandSyntaxException {
            return provider.getSuggestions(cast(context), typed);
        }

        @Override
        public CompletableFuture<Suggestions> generate(
                MinecraftServer server, CommandContext<? extends SuggestionContext> context, SuggestionsBuilder typed)
                throws CommandSyntaxException {
            return generate(context, typed);
        }

        /** Never sent. If this said "ask the server", NeoForge would call with a source that the game refuses. */
        @Override
        public SerializableCustomSuggestion serializable() {
            return new SuggestLiteralString(List.of());
        }
    }
}

package net.minecraft.commands.suggestions;

import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;
import net.minecraft.server.MinecraftServer;

public interface ServerOnlyCustomSuggestion extends CustomSuggestion {
    CompletableFuture<Suggestions> generate(
            MinecraftServer server, CommandContext<? extends SuggestionContext> context, SuggestionsBuilder typed)
            throws CommandSyntaxException;

    @Override
    default CompletableFuture<Suggestions> generate(
            CommandContext<? extends SuggestionContext> context, SuggestionsBuilder typed)
            throws CommandSyntaxException {
        return generate(context.getSource().server(), context, typed);
    }

    @Override
    default SerializableCustomSuggestion serializable() {
        return new SerializableCustomSuggestion() {};
    }
}

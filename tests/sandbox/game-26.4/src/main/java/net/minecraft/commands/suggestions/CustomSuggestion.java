package net.minecraft.commands.suggestions;

import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;

public interface CustomSuggestion {
    record BrigadierWrapper<T>(CustomSuggestion suggestion) implements SuggestionProvider<T> {
        @Override
        @SuppressWarnings("unchecked")
        public CompletableFuture<Suggestions> getSuggestions(CommandContext<T> context, SuggestionsBuilder typed)
                throws CommandSyntaxException {
            return suggestion.generate((CommandContext<SuggestionContext>) context, typed);
        }
    }

    CompletableFuture<Suggestions> generate(
            CommandContext<? extends SuggestionContext> context, SuggestionsBuilder typed)
            throws CommandSyntaxException;

    SerializableCustomSuggestion serializable();

    default <T> SuggestionProvider<T> toBrigadier() {
        return new BrigadierWrapper<>(this);
    }
}

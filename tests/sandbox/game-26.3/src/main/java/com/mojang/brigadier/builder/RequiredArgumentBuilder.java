package com.mojang.brigadier.builder;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.Suggestion;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.List;

public class RequiredArgumentBuilder<S, T> extends ArgumentBuilder<S, RequiredArgumentBuilder<S, T>> {
    private final String name;
    private final ArgumentType<T> type;
    private SuggestionProvider<S> suggestions;

    private RequiredArgumentBuilder(String name, ArgumentType<T> type) {
        this.name = name;
        this.type = type;
    }

    public static <S, T> RequiredArgumentBuilder<S, T> argument(String name, ArgumentType<T> type) {
        return new RequiredArgumentBuilder<>(name, type);
    }

    public RequiredArgumentBuilder<S, T> suggests(SuggestionProvider<S> provider) {
        suggestions = provider;
        return this;
    }

    public ArgumentType<T> getType() {
        return type;
    }

    /** Null for none. */
    public SuggestionProvider<S> getSuggestionsProvider() {
        return suggestions;
    }

    @Override
    protected RequiredArgumentBuilder<S, T> getThis() {
        return this;
    }

    @Override
    public CommandContext<S> read(StringReader reader, CommandContext<S> context) throws CommandSyntaxException {
        return context.with(name, type.parse(reader));
    }

    @Override
    public List<Suggestion> suggest(CommandContext<S> context, SuggestionsBuilder typed) {
        try {
            return suggestions == null
                    ? List.of()
                    : suggestions.getSuggestions(context, typed).join().getList();
        } catch (CommandSyntaxException e) {
            return List.of();
        }
    }
}

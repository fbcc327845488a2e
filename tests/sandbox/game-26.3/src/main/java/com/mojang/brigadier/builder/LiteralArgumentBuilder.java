package com.mojang.brigadier.builder;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.Suggestion;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.List;

public class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {
    private final String literal;

    private LiteralArgumentBuilder(String literal) {
        this.literal = literal;
    }

    public static <S> LiteralArgumentBuilder<S> literal(String word) {
        return new LiteralArgumentBuilder<>(word);
    }

    public String getLiteral() {
        return literal;
    }

    @Override
    protected LiteralArgumentBuilder<S> getThis() {
        return this;
    }

    @Override
    public CommandContext<S> read(StringReader reader, CommandContext<S> context) {
        reader.setCursor(reader.getCursor() + literal.length());
        return context;
    }

    @Override
    public List<Suggestion> suggest(CommandContext<S> context, SuggestionsBuilder typed) {
        return literal.startsWith(typed.getRemaining())
                ? typed.suggest(literal).buildFuture().join().getList()
                : List.of();
    }
}

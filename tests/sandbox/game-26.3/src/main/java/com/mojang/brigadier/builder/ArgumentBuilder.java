package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.Suggestion;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
    private final List<ArgumentBuilder<S, ?>> children = new ArrayList<>();
    private Command<S> command;
    private Predicate<S> requirement = source -> true;

    protected abstract T getThis();

    /** Returns the context with what it read. */
    public abstract CommandContext<S> read(StringReader reader, CommandContext<S> context)
            throws CommandSyntaxException;

    public abstract List<Suggestion> suggest(CommandContext<S> context, SuggestionsBuilder typed);

    public T then(ArgumentBuilder<S, ?> child) {
        children.add(child);
        return getThis();
    }

    public T executes(Command<S> value) {
        command = value;
        return getThis();
    }

    public T requires(Predicate<S> value) {
        requirement = value;
        return getThis();
    }

    public List<ArgumentBuilder<S, ?>> getArguments() {
        return children;
    }

    public Command<S> getCommand() {
        return command;
    }

    public Predicate<S> getRequirement() {
        return requirement;
    }
}

package com.mojang.brigadier;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.Suggestion;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import com.mojang.brigadier.tree.LiteralCommandNode;
import dev.ferrolux.sandbox.game.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Maven Central has no Brigadier, so this small one stands in. Builders serve as the tree's nodes. As in the real one, a
 * matching literal hides its sibling arguments, and the first parse that reads everything wins.
 */
public class CommandDispatcher<S> {
    private final LiteralArgumentBuilder<S> root = LiteralArgumentBuilder.literal("");

    public LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command) {
        root.then(command);
        return new LiteralCommandNode<>();
    }

    public ArgumentBuilder<S, ?> getRoot() {
        return root;
    }

    public ParseResults<S> parse(String input, S source) {
        return parse(new ParseResults<>(input, root, -1, new CommandContext<>(source, Map.of()), null));
    }

    public int execute(String input, S source) throws CommandSyntaxException {
        ParseResults<S> parsed = parse(input, source);
        if (parsed.cursor() == input.length() && parsed.node().getCommand() != null) {
            return parsed.node().getCommand().run(parsed.context());
        }
        throw parsed.error() != null ? parsed.error() : Syntax.error("Unknown or incomplete command");
    }

    /** For the word that is being typed. */
    public CompletableFuture<Suggestions> getCompletionSuggestions(ParseResults<S> parsed) {
        String input = parsed.input();
        ParseResults<S> before = parse(
                input.substring(0, Math.max(0, input.lastIndexOf(' '))),
                parsed.context().getSource());
        List<Suggestion> all = new ArrayList<>();
        ParseResults<S> from = before;
        // A greedy argument holds spaces, so the word before may already belong to it.
        while (from.node() != root && from.node().getArguments().isEmpty()) {
            from = parse(
                    input.substring(
                            0, Math.max(0, input.lastIndexOf(' ', from.input().length() - 1))),
                    from.context().getSource());
        }
        for (ArgumentBuilder<S, ?> child : from.node().getArguments()) {
            all.addAll(child.suggest(from.context(), new SuggestionsBuilder(input, from.cursor() + 1)));
        }
        return CompletableFuture.completedFuture(new Suggestions(all));
    }

    private ParseResults<S> parse(ParseResults<S> soFar) {
        int start = soFar.cursor() + 1;
        if (start >= soFar.input().length()) {
            return soFar;
        }
        ParseResults<S> best = null;
        CommandSyntaxException error = null;
        for (ArgumentBuilder<S, ?> child : candidates(soFar, start)) {
            StringReader reader = new StringReader(soFar.input());
            reader.setCursor(start);
            try {
                CommandContext<S> context = child.read(reader, soFar.context());
                if (reader.canRead() && !reader.getRemaining().startsWith(" ")) {
                    throw Syntax.error("Expected whitespace to end one argument");
                }
                ParseResults<S> deeper =
                        parse(new ParseResults<>(soFar.input(), child, reader.getCursor(), context, null));
                if (best == null
                        || best.cursor() < soFar.input().length()
                                && deeper.cursor() == soFar.input().length()) {
                    best = deeper;
                }
            } catch (CommandSyntaxException e) {
                error = e;
            }
        }
        return best != null
                ? best
                : new ParseResults<>(soFar.input(), soFar.node(), soFar.cursor(), soFar.context(), error);
    }

    private List<ArgumentBuilder<S, ?>> candidates(ParseResults<S> soFar, int start) {
        String word = soFar.input().substring(start).split(" ", 2)[0];
        List<ArgumentBuilder<S, ?>> children = soFar.node().getArguments();
        List<ArgumentBuilder<S, ?>> named = children.stream()
                .filter(child -> child instanceof LiteralArgumentBuilder<?> literal
                        && literal.getLiteral().equals(word))
                .toList();
        return (named.isEmpty() ? children.stream().filter(RequiredArgumentBuilder.class::isInstance) : named.stream())
                .filter(child -> child.getRequirement().test(soFar.context().getSource()))
                .toList();
    }
}

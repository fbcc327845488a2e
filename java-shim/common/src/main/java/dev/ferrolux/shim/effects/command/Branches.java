package dev.ferrolux.shim.effects.command;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.suggestion.SuggestionProvider;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.minecraft.commands.arguments.IdentifierArgument;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;

/** The subcommands that the server's command and the client's share, for any type of command source. */
public final class Branches<S> {
    private static final String EFFECT = "effect";
    private static final String OPTIONS = "options";
    private static final String POSITION = "pos";
    private static final String NAMESPACE = "namespace";

    private interface Action<S> {
        int run(CommandContext<S> context, Options options) throws CommandSyntaxException;
    }

    private final Function<S, ? extends Caller> callers;
    private final UnaryOperator<SuggestionProvider<S>> adapter;

    /** @param adapter {@link GameSyntax#onServer} or {@link GameSyntax#onClient} */
    public Branches(Function<S, ? extends Caller> callers, UnaryOperator<SuggestionProvider<S>> adapter) {
        this.callers = callers;
        this.adapter = adapter;
    }

    public LiteralArgumentBuilder<S> play() {
        Action<S> play = (context, options) -> Actions.play(caller(context), effect(context), null, options);
        return literal("play").then(withOptions(effectArgument(), true, play));
    }

    public LiteralArgumentBuilder<S> playAt(
            ArgumentType<?> type, BiFunction<CommandContext<S>, String, Vec3> position) {
        Action<S> play = (context, options) ->
                Actions.play(caller(context), effect(context), position.apply(context, POSITION), options);
        return literal("playat").then(effectArgument().then(withOptions(argument(POSITION, type), true, play)));
    }

    public LiteralArgumentBuilder<S> set() {
        Action<S> set = (context, options) -> Actions.set(caller(context), effect(context), options);
        return literal("set").then(withOptions(effectArgument(), true, set));
    }

    public LiteralArgumentBuilder<S> stop() {
        Action<S> stop = (context, options) -> Actions.stop(caller(context), effect(context), options);
        return literal("stop")
                .executes(context ->
                        Actions.stopAll(caller(context), caller(context).audience("")))
                .then(withOptions(effectArgument(), false, stop));
    }

    public LiteralArgumentBuilder<S> list() {
        return literal("list").executes(context -> Listing.list(caller(context)));
    }

    public LiteralArgumentBuilder<S> validate() {
        return literal("validate")
                .executes(context -> Listing.validate(caller(context), null))
                .then(argument(NAMESPACE, GameSyntax.word())
                        .suggests(adapter.apply(
                                (context, typed) -> Options.offer(typed, 0, Listing.namespaces(caller(context)))))
                        .executes(context ->
                                Listing.validate(caller(context), context.getArgument(NAMESPACE, String.class))));
    }

    private RequiredArgumentBuilder<S, ?> effectArgument() {
        return argument(EFFECT, IdentifierArgument.id())
                .suggests(adapter.apply((context, typed) ->
                        Options.offer(typed, 0, caller(context).catalog().effects().keySet().stream())));
    }

    private RequiredArgumentBuilder<S, ?> withOptions(
            RequiredArgumentBuilder<S, ?> last, boolean hasMap, Action<S> action) {
        last.executes(context -> action.run(context, Options.parse("")));
        last.then(argument(OPTIONS, GameSyntax.restOfLine())
                .suggests(adapter.apply((context, typed) -> {
                    Caller caller = caller(context);
                    // Behind /execute, the arguments belong to a child context.
                    String effect = effect(context.getLastChild()).toString();
                    return Options.suggest(
                            typed, hasMap ? caller.catalog().params(effect) : List.of(), caller.playerNames());
                }))
                .executes(context -> action.run(context, Options.parse(context.getArgument(OPTIONS, String.class)))));
        return last;
    }

    private Caller caller(CommandContext<S> context) {
        return callers.apply(context.getSource());
    }

    private Identifier effect(CommandContext<S> context) {
        return context.getArgument(EFFECT, Identifier.class);
    }

    private LiteralArgumentBuilder<S> literal(String word) {
        return LiteralArgumentBuilder.literal(word);
    }

    private <T> RequiredArgumentBuilder<S, T> argument(String name, ArgumentType<T> type) {
        return RequiredArgumentBuilder.argument(name, type);
    }
}

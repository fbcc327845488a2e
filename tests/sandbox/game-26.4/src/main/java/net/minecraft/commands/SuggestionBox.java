package net.minecraft.commands;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.ParseResults;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import net.minecraft.commands.suggestions.CustomSuggestion;
import net.minecraft.commands.suggestions.SuggestionContext;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.permissions.PermissionSetSupplier;

/** The game copies the server's command tree for suggestions, and is strict about what it copies. */
public final class SuggestionBox {
    private record Asker(MinecraftServer server, boolean isOperator)
            implements SuggestionContext, PermissionSetSupplier {}

    private SuggestionBox() {}

    public static void check(ArgumentBuilder<?, ?> node) {
        if (node instanceof RequiredArgumentBuilder<?, ?> argument) {
            if (argument.getType() instanceof StringArgumentType) {
                throw new UnsupportedOperationException("an argument has one of Brigadier's own types");
            }
            if (argument.getSuggestionsProvider() != null
                    && !(argument.getSuggestionsProvider() instanceof CustomSuggestion.BrigadierWrapper)) {
                throw new UnsupportedOperationException("an argument has suggestions that are no CustomSuggestion");
            }
        }
        node.getArguments().forEach(SuggestionBox::check);
    }

    /** The result's source is no {@link CommandSourceStack}, whatever its type says. */
    @SuppressWarnings("unchecked")
    public static <S> ParseResults<S> parse(CommandDispatcher<S> commands, String typed, CommandSourceStack source) {
        return commands.parse(typed, (S) new Asker(source.getServer(), source.isOperator()));
    }
}

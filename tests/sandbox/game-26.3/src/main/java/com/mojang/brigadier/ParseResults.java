package com.mojang.brigadier;

import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;

/**
 * How far a command was understood.
 *
 * @param node the last that matched, up to {@code cursor}
 * @param error why none of its children did, or null
 */
public record ParseResults<S>(
        String input,
        ArgumentBuilder<S, ?> node,
        int cursor,
        CommandContext<S> context,
        CommandSyntaxException error) {}

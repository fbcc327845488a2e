package com.mojang.brigadier.arguments;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Syntax;

public class StringArgumentType implements ArgumentType<String> {
    private final String pattern;

    private StringArgumentType(String pattern) {
        this.pattern = pattern;
    }

    public static StringArgumentType word() {
        return new StringArgumentType("[\\w.+-]*");
    }

    public static StringArgumentType greedyString() {
        return new StringArgumentType("(?s).*");
    }

    @Override
    public String parse(StringReader reader) throws CommandSyntaxException {
        return Syntax.read(reader, pattern, "text").group();
    }
}

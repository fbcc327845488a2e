package dev.ferrolux.sandbox.game;

import com.mojang.brigadier.LiteralMessage;
import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.exceptions.SimpleCommandExceptionType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the stand-in's command arguments share. */
public final class Syntax {
    private Syntax() {}

    public static CommandSyntaxException error(String text) {
        return new SimpleCommandExceptionType(new LiteralMessage(text)).create();
    }

    /** Moves the reader past a match of the pattern. */
    public static Matcher read(StringReader reader, String pattern, String expected) throws CommandSyntaxException {
        Matcher match = Pattern.compile(pattern).matcher(reader.getRemaining());
        if (!match.lookingAt()) {
            throw error("Expected " + expected);
        }
        reader.setCursor(reader.getCursor() + match.end());
        return match;
    }
}

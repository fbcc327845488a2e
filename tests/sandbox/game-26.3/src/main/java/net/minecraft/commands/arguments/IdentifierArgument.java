package net.minecraft.commands.arguments;

import com.mojang.brigadier.StringReader;
import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import dev.ferrolux.sandbox.game.Syntax;
import net.minecraft.resources.Identifier;

public class IdentifierArgument implements ArgumentType<Identifier> {
    public static IdentifierArgument id() {
        return new IdentifierArgument();
    }

    @Override
    public Identifier parse(StringReader reader) throws CommandSyntaxException {
        return Identifier.parse(
                Syntax.read(reader, "([a-z0-9_.-]*:)?[a-z0-9_./-]*", "an id").group());
    }
}

package net.minecraft.commands.arguments;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.arguments.StringArgumentType;

public abstract class StringArgument {
    private StringArgument() {}

    public static ArgumentType<String> word() {
        return StringArgumentType.word()::parse;
    }

    public static ArgumentType<String> greedyString() {
        return StringArgumentType.greedyString()::parse;
    }
}

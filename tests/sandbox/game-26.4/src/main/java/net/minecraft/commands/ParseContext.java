package net.minecraft.commands;

public interface ParseContext {
    static ParseContext of(CommandSourceStack source) {
        return new ParseContext() {};
    }
}

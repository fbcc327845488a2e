package net.minecraft.commands.suggestions;

import net.minecraft.commands.ParseContext;
import net.minecraft.server.MinecraftServer;

public interface SuggestionContext extends ParseContext {
    MinecraftServer server();
}

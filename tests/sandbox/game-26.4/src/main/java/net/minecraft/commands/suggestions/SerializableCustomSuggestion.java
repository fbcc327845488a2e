package net.minecraft.commands.suggestions;

public interface SerializableCustomSuggestion {}

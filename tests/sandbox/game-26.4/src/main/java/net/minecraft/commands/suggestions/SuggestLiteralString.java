package net.minecraft.commands.suggestions;

import java.util.List;

public record SuggestLiteralString(List<String> values) implements SerializableCustomSuggestion {}

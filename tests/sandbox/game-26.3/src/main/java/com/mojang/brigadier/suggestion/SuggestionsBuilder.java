package com.mojang.brigadier.suggestion;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

public class SuggestionsBuilder {
    private final String input;
    private final int start;
    private final List<Suggestion> suggestions = new ArrayList<>();

    public SuggestionsBuilder(String input, int start) {
        this.input = input;
        this.start = start;
    }

    public int getStart() {
        return start;
    }

    public String getRemaining() {
        return input.substring(start);
    }

    public SuggestionsBuilder createOffset(int newStart) {
        return new SuggestionsBuilder(input, newStart);
    }

    public SuggestionsBuilder suggest(String text) {
        if (!text.equals(getRemaining())) {
            suggestions.add(new Suggestion(start, text));
        }
        return this;
    }

    public CompletableFuture<Suggestions> buildFuture() {
        return CompletableFuture.completedFuture(new Suggestions(suggestions));
    }
}

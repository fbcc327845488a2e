package com.mojang.brigadier.suggestion;

public record Suggestion(int start, String text) {
    /** The command with this suggestion taken. */
    public String apply(String input) {
        return input.substring(0, start) + text;
    }
}

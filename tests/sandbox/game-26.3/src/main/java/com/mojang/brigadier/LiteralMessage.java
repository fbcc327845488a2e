package com.mojang.brigadier;

public class LiteralMessage implements Message {
    private final String text;

    public LiteralMessage(String text) {
        this.text = text;
    }

    @Override
    public String getString() {
        return text;
    }
}

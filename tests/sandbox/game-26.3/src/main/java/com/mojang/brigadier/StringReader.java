package com.mojang.brigadier;

public class StringReader {
    private final String text;
    private int cursor;

    public StringReader(String text) {
        this.text = text;
    }

    public int getCursor() {
        return cursor;
    }

    public void setCursor(int cursor) {
        this.cursor = cursor;
    }

    public boolean canRead() {
        return cursor < text.length();
    }

    public String getRemaining() {
        return text.substring(cursor);
    }
}

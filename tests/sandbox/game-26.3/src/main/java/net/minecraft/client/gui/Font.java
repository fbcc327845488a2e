package net.minecraft.client.gui;


public class Font {

    public int width(String text) {
        throw new UnsupportedOperationException();
    }

    protected Font() {}
}

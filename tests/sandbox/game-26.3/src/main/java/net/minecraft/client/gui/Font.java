package net.minecraft.client.gui;

import dev.ferrolux.sandbox.render.Gui;

public class Font {
    private final Gui gui;

    public Font(Gui gui) {
        this.gui = gui;
    }

    public int width(String text) {
        return gui.textWidth(text);
    }
}

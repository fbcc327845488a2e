package net.minecraft.client.gui;

import java.util.ArrayList;
import java.util.List;

public class GuiGraphicsExtractor {

    public void fill(int x0, int y0, int x1, int y1, int argb) {
        throw new UnsupportedOperationException();
    }

    /** As in the game, a colour with no alpha draws nothing. */
    public void text(Font font, String text, int x, int y, int argb, boolean shadow) {
        throw new UnsupportedOperationException();
    }

    /** The text drawn so far, in order. */
    public List<String> lines() {
        throw new UnsupportedOperationException();
    }

    protected GuiGraphicsExtractor() {}
}

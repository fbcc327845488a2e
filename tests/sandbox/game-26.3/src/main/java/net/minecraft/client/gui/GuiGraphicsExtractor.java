package net.minecraft.client.gui;

import dev.ferrolux.sandbox.render.Gui;
import java.util.ArrayList;
import java.util.List;

public class GuiGraphicsExtractor {
    private final Gui gui;
    private final List<String> lines = new ArrayList<>();

    public GuiGraphicsExtractor(Gui gui) {
        this.gui = gui;
    }

    public void fill(int x0, int y0, int x1, int y1, int argb) {
        gui.fill(x0, y0, x1, y1, argb);
    }

    /** As in the game, a colour with no alpha draws nothing. */
    public void text(Font font, String text, int x, int y, int argb, boolean shadow) {
        if (argb >>> 24 != 0) {
            gui.text(text, x, y, argb, shadow);
            lines.add(text);
        }
    }

    /** The text drawn so far, in order. */
    public List<String> lines() {
        return List.copyOf(lines);
    }
}

package net.minecraft.client.gui;

import net.minecraft.client.DeltaTracker;

public class Hud {

    public void extractRenderState(GuiGraphicsExtractor graphics, DeltaTracker deltaTracker) {
        throw new UnsupportedOperationException();
    }

    protected Hud() {}
}

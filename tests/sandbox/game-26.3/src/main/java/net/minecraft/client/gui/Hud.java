package net.minecraft.client.gui;

import dev.ferrolux.sandbox.game.client.Backstage;
import net.minecraft.client.DeltaTracker;

public class Hud {
    private final Backstage backstage;

    public Hud(Backstage backstage) {
        this.backstage = backstage;
    }

    public void extractRenderState(GuiGraphicsExtractor graphics, DeltaTracker deltaTracker) {
        backstage.queueHud(graphics, deltaTracker);
    }
}

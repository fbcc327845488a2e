package dev.ferrolux.shim.game;

import dev.ferrolux.shim.Feature;
import net.minecraft.client.gui.GuiGraphicsExtractor;

/** Where the game's HUD calls in. */
public final class HudHooks {
    private static LiveView liveView;

    private HudHooks() {}

    public static void hudExtracted(GuiGraphicsExtractor graphics) {
        try {
            if (Feature.LIVE_VIEW.isOn()) {
                // The game's table of keys is for its own thread, which a loader's entry point may not be.
                if (liveView == null) {
                    liveView = new LiveView();
                }
                liveView.draw(graphics);
            }
        } catch (Throwable e) {
            Feature.LIVE_VIEW.turnOff(e);
        }
    }
}

package dev.ferrolux.sandbox.game.client;

import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import net.minecraft.client.DeltaTracker;
import net.minecraft.client.gui.GuiGraphicsExtractor;

/** Points in the game's loop, for loaders' events, benchmarks and tests. All calls come on the game's thread. */
public interface GameListener {
    /** A client tick has ended. Ticks also run in the menus and while paused. */
    default void tickEnded() {}

    /** A frame is about to be drawn. {@link Game#time()} and {@link Game#camera()} are already this frame's. */
    default void frameStarted() {}

    /** Mods' code for the start of a frame has run. The game has made no GL call since {@link #frameStarted}. */
    default void afterFrameStartHooks() {}

    /** The HUD has been queued, before the level is drawn. Not called in the menus. */
    default void hudQueued(GuiGraphicsExtractor graphics, DeltaTracker deltaTracker) {}

    /** The level is drawn and its depth is intact, and no mod's code for this point has run. Called for each view. */
    default void beforeWorldHooks(LevelView view, FrameTarget target) {}

    /** Mods' code for the same point has run. Depth is still intact. */
    default void afterWorldHooks(LevelView view, FrameTarget target) {}
}

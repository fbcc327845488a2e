package dev.ferrolux.api.render.client;

/** A moment in the frame at which other mods draw. None comes while no level is shown. */
public enum RenderStage {
    /** The world is done, with a shader pack's work and Ferrolux's lights and effects. Comes once for each view. */
    END_MAIN,
    /** The hand, outlines and the game's post effects are done too. */
    AFTER_HAND,
    /** The GUI is done too. */
    AFTER_GUI
}

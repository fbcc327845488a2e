package dev.ferrolux.api.render.client;

/** How much work the renderer spends on each frame. */
public enum RenderQuality {
    /** The default. */
    HIGH,
    /** About a quarter of the work, for softer light and shadow edges. */
    LOW
}

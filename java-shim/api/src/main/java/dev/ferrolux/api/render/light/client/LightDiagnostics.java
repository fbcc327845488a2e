package dev.ferrolux.api.render.light.client;

/**
 * The renderer's state after the player's view of the latest frame.
 *
 * @param gpuBytes the GPU memory that lights hold
 * @param onScreen the lights whose reach touches the view
 * @param fading the lights that are fading in or out, or wait for their blocks
 * @param sections the chunk sections that are held for shadows and surface colours
 * @param pendingSections the sections that are wanted but not yet ready
 * @param changesQueued true if a light has been added, changed or removed since that frame
 */
public record LightDiagnostics(
        long gpuBytes, int onScreen, int fading, int sections, int pendingSections, boolean changesQueued) {
    /** {@return true if the latest frame showed every light in full} Fades need game time to pass. */
    public boolean settled() {
        return fading == 0 && pendingSections == 0 && !changesQueued;
    }
}

package dev.ferrolux.sandbox.scene;

/**
 * A light's shadows.
 *
 * @param density shadow texels a block, in world mode
 * @param samples steps along the ray, in screen mode
 * @param bias null for the light API's default
 */
public record SceneShadows(Mode mode, float strength, int density, int samples, Float bias) {
    /** What the shadow rays are traced against. */
    public enum Mode {
        WORLD,
        SCREEN
    }
}

package dev.ferrolux.api.render.light.client;

/**
 * The work that lighting one view took. Unlike a time, it is the same on every GPU.
 *
 * @param pixels the size of the view
 * @param samples the pixels at which lights were evaluated; the others were interpolated or unlit
 * @param lightsEvaluated the lights evaluated, over all samples
 * @param rays the shadow rays traced
 * @param raySteps the steps taken, over all rays
 */
public record LightWork(long pixels, long samples, long lightsEvaluated, long rays, long raySteps) {}

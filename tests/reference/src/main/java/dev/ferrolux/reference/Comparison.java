package dev.ferrolux.reference;

import dev.ferrolux.sandbox.render.Picture;

/**
 * How far a picture is from the reference.
 *
 * @param meanError in levels of 255, over the three channels of the pixels in range of a light
 * @param badPixels the share of those pixels, from 0 to 1, in which a channel is off by more than 8 levels
 * @param strayPixels how many pixels are off by as much although they are in range of no light
 * @param difference bad pixels in red, smaller errors in grey, and pixels out of range in dark blue
 */
public record Comparison(double meanError, double badPixels, int pixelsInRange, int strayPixels, Picture difference) {}

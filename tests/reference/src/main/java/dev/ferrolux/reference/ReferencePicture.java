package dev.ferrolux.reference;

import dev.ferrolux.sandbox.render.Picture;

/**
 * The right picture.
 *
 * @param inRange for each pixel, whether it is within the reach and the cone of a light
 * @param light red, green and blue for each pixel: the linear light that falls on it, {@code E} in the model
 */
public record ReferencePicture(Picture picture, boolean[] inRange, float[] light) {
    private static final int BAD_LEVELS = 8;
    private static final int DIFFERENCE_GAIN = 16;
    private static final int BAD_COLOUR = 0xff0000;
    private static final int OUT_OF_RANGE_COLOUR = 0x000030;

    public Comparison compare(Picture actual) {
        if (actual.width() != picture.width() || actual.height() != picture.height()) {
            throw new IllegalArgumentException("actual: its size is not the reference's");
        }
        long levelsOff = 0;
        int counted = 0;
        int bad = 0;
        int stray = 0;
        int[] difference = new int[inRange.length];
        for (int i = 0; i < inRange.length; i++) {
            int sum = 0;
            int largest = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int off = Math.abs((actual.argb()[i] >> shift & 0xff) - (picture.argb()[i] >> shift & 0xff));
                sum += off;
                largest = Math.max(largest, off);
            }
            boolean isBad = largest > BAD_LEVELS;
            if (inRange[i]) {
                counted++;
                levelsOff += sum;
                bad += isBad ? 1 : 0;
            } else if (isBad) {
                stray++;
            }
            int background = inRange[i] ? 0 : OUT_OF_RANGE_COLOUR;
            difference[i] = 0xff000000 | (isBad ? BAD_COLOUR : background | 0x010101 * largest * DIFFERENCE_GAIN);
        }
        double divisor = Math.max(counted, 1);
        return new Comparison(
                levelsOff / (3 * divisor),
                bad / divisor,
                counted,
                stray,
                new Picture(picture.width(), picture.height(), difference));
    }
}

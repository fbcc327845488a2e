package dev.ferrolux.ingame.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrolux.sandbox.render.FrameTarget;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** A frame's pixels as ARGB, top row first, to assert on or to send out of a game. */
public record Picture(int width, int height, int[] argb) implements Serializable {
    public static Picture of(FrameTarget target) {
        return new Picture(target.width(), target.height(), target.readColour().argb());
    }

    public static Picture read(Path png) throws IOException {
        var picture = dev.ferrolux.sandbox.render.Picture.readPng(png);
        return new Picture(picture.width(), picture.height(), picture.argb());
    }

    /** As it would be saved: the game leaves the sky's alpha at 0, and a PNG of it has none. */
    public Picture opaque() {
        return new Picture(
                width,
                height,
                IntStream.of(argb).map(pixel -> pixel | 0xff000000).toArray());
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }

    public int red(int x, int y) {
        return at(x, y) >> 16 & 0xff;
    }

    public int green(int x, int y) {
        return at(x, y) >> 8 & 0xff;
    }

    public int blue(int x, int y) {
        return at(x, y) & 0xff;
    }

    /** The share of pixels, 0 to 1, in which some channel differs by more than {@code levels} of 255. */
    public double shareDifferingFrom(Picture other, int levels) {
        assertEquals(other.width + " x " + other.height, width + " x " + height, "picture size");
        long differing = IntStream.range(0, argb.length)
                .filter(i -> largestDifference(argb[i], other.argb[i]) > levels)
                .count();
        return (double) differing / argb.length;
    }

    /** Passes only if every bit is equal, alpha included. */
    public void assertSameAs(Picture expected) {
        assertCloseTo(expected, 0, 0);
    }

    /** Passes if at most {@code share} of the pixels differ by more than {@code levels}; else saves both pictures. */
    public void assertCloseTo(Picture expected, int levels, double share) {
        double differing = shareDifferingFrom(expected, levels);
        if (differing > share) {
            throw new AssertionError("%.3f%% of pixels differ by more than %d: see %s and %s"
                    .formatted(100 * differing, levels, expected.save("expected"), save("actual")));
        }
    }

    /** Writes a PNG under the module's build/in-game folder, for a person to look at. */
    public Path save(String name) {
        try {
            Path file = Files.createTempFile(GameProcess.outputFolder(), name + "-", ".png");
            new dev.ferrolux.sandbox.render.Picture(width, height, argb).writePng(file);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int largestDifference(int left, int right) {
        int largest = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            largest = Math.max(largest, Math.abs((left >> shift & 0xff) - (right >> shift & 0xff)));
        }
        return largest;
    }
}

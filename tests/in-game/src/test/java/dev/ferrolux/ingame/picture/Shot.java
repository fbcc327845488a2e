package dev.ferrolux.ingame.picture;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.reference.Comparison;
import dev.ferrolux.reference.Light;
import dev.ferrolux.reference.Reference;
import dev.ferrolux.reference.ReferencePicture;
import dev.ferrolux.reference.UnlitFrame;
import java.util.List;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** One frame before and after Ferrolux lit it, with the scene's lights where they then were. */
record Shot(UnlitFrame frame, Picture lit, List<Light> lights) {
    private static final double MOST_MEAN_ERROR = 0.5;
    private static final double MOST_BAD_PIXELS = 0.005;
    /** A pixel on the rim of a bright light may fall on either side of it. */
    private static final double MOST_STRAY_PIXELS = 0.0001;

    private static final double LEAST_LIT_PIXELS = 0.02;

    Picture unlit() {
        return of(frame.colour());
    }

    /** Where a point of the world is on the screen, from the top left. */
    Vector2i pixel(double x, double y, double z) {
        Vector3f point =
                new Vector3f().set(new Vector3d(x, y, z).sub(frame.view().eye()));
        frame.view().viewProjection().transformProject(point);
        assertTrue(Math.abs(point.x) < 1 && Math.abs(point.y) < 1, () -> "off screen: " + x + ", " + y + ", " + z);
        return new Vector2i((int) ((1 + point.x) / 2 * lit.width()), (int) ((1 - point.y) / 2 * lit.height()));
    }

    /** The levels of 255 that a point's pixel gained in its most changed channel. */
    int gain(double x, double y, double z) {
        Vector2i pixel = pixel(x, y, z);
        return gain(pixel.x, pixel.y);
    }

    int gain(int x, int y) {
        Vector3d gained = levels(lit, x, y).sub(levels(unlit(), x, y));
        return (int) gained.get(gained.maxComponent());
    }

    /** The linear light that a pixel gained, if it is neither fogged nor bright enough to roll off. */
    Vector3d linearGain(int x, int y) {
        Vector3d after = levels(lit, x, y).div(255);
        Vector3d before = levels(unlit(), x, y).div(255);
        return after.mul(after).sub(before.mul(before));
    }

    /** The world must not have changed since. */
    ReferencePicture reference() {
        return Reference.render(frame, lights);
    }

    /** Holds the frame to the picture that docs/performance.md promises. The world must not have changed since. */
    void assertMatchesReference() {
        ReferencePicture reference = reference();
        assertTrue(
                of(reference.picture()).shareDifferingFrom(unlit(), 8) > LEAST_LIT_PIXELS,
                "the scene's lights hardly show");
        Comparison result =
                reference.compare(new dev.ferrolux.sandbox.render.Picture(lit.width(), lit.height(), lit.argb()));
        assertTrue(
                result.meanError() <= MOST_MEAN_ERROR
                        && result.badPixels() <= MOST_BAD_PIXELS
                        && result.strayPixels() <= MOST_STRAY_PIXELS * lit.argb().length,
                () -> Sketch.text(
                        "mean error %.2f, %.2f%% bad pixels, %d lit out of range: see %s, %s and %s",
                        result.meanError(),
                        100 * result.badPixels(),
                        result.strayPixels(),
                        lit.save("actual"),
                        of(reference.picture()).save("reference"),
                        of(result.difference()).save("difference")));
    }

    /** Saves the lit frame if the condition fails. */
    void check(boolean condition, String format, Object... values) {
        assertTrue(condition, () -> Sketch.text(format, values) + ": see " + lit.save("actual"));
    }

    static Vector3d levels(Picture picture, int x, int y) {
        return new Vector3d(picture.red(x, y), picture.green(x, y), picture.blue(x, y));
    }

    private static Picture of(dev.ferrolux.sandbox.render.Picture picture) {
        return new Picture(picture.width(), picture.height(), picture.argb());
    }
}

package dev.ferrolux.ingame.effects;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrolux.ingame.harness.Picture;
import dev.ferrolux.ingame.harness.Stage;
import dev.ferrolux.sandbox.game.client.GameListener;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.render.LevelView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** One view just before and just after mods drew into it. Rows count from the top. */
public record Shot(Picture before, Picture after, float[] depth, Vector3dc eye, Matrix4d fromClip) {
    /** Gives red, green and blue multiplied by the coverage, and the coverage. */
    public interface Paint {
        Vector4d at(int x, int y);
    }

    /** Draws a frame, and returns its views with the player's last. */
    public static List<Shot> take(Stage stage, float partialTick) {
        List<Shot> shots = new ArrayList<>();
        GameListener listener = new GameListener() {
            private Picture before;

            @Override
            public void beforeWorldHooks(LevelView view, FrameTarget target) {
                before = Picture.of(target);
            }

            @Override
            public void afterWorldHooks(LevelView view, FrameTarget target) {
                Matrix4d fromClip = new Matrix4d(view.viewProjection()).invert();
                if (!stage.game().window().gl().zeroToOne()) {
                    fromClip.translate(0, 0, -1).scale(1, 1, 2);
                }
                shots.add(new Shot(before, Picture.of(target), target.readDepth(), view.eye(), fromClip));
            }
        };
        stage.game().addListener(listener);
        stage.frame(partialTick);
        stage.game().removeListener(listener);
        return shots;
    }

    public int width() {
        return after.width();
    }

    public int height() {
        return after.height();
    }

    public IntStream pixels() {
        return IntStream.range(0, width() * height());
    }

    public boolean isSky(int x, int y) {
        return depthAt(x, y) == 0;
    }

    public boolean isChanged(int pixel) {
        return before.argb()[pixel] != after.argb()[pixel];
    }

    public double changedShare() {
        return after.shareDifferingFrom(before, 0);
    }

    /** The pixel's view ray, of length 1. */
    public Vector3d direction(int x, int y) {
        return unproject(x, y, 0.01).sub(unproject(x, y, 1)).normalize();
    }

    public Vector3d direction(int pixel) {
        return direction(pixel % width(), pixel / width());
    }

    /** Where in the world the pixel's surface is. */
    public Vector3d position(int x, int y) {
        return unproject(x, y, depthAt(x, y)).add(eye);
    }

    /** Passes if nearly all pixels are within 2 levels of the paint over the game's, and the paint shows. */
    public void assertPainted(Paint paint) {
        int[] expected = pixels().map(pixel -> blend(before.argb()[pixel], paint.at(pixel % width(), pixel / width())))
                .toArray();
        Picture wanted = new Picture(width(), height(), expected);
        double painted = wanted.shareDifferingFrom(before, 4);
        assertTrue(painted > 0.001, "the test shows too little of its effect: " + painted);
        // Only a pixel on the very edge of a texel or of a cut may fall to the other side.
        after.assertCloseTo(wanted, 2, painted / 100);
    }

    void assertSkyIs(Function<Vector3d, Vector4d> sky) {
        assertPainted((x, y) -> isSky(x, y) ? sky.apply(direction(x, y)) : Formulas.nothing());
    }

    private static int blend(int argb, Vector4d paint) {
        int blended = argb & 0xff000000;
        for (int channel = 0; channel < 3; channel++) {
            int shift = 16 - 8 * channel;
            double level = (argb >> shift & 0xff) * (1 - paint.w) + 255 * paint.get(channel);
            blended |= Math.clamp(Math.round(level), 0, 255) << shift;
        }
        return blended;
    }

    private float depthAt(int x, int y) {
        return depth[(height() - 1 - y) * width() + x];
    }

    private Vector3d unproject(int x, int y, double storedDepth) {
        return fromClip.transformProject(
                new Vector3d(2 * (x + 0.5) / width() - 1, 1 - 2 * (y + 0.5) / height(), storedDepth));
    }
}

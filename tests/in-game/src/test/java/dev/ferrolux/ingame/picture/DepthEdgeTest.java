package dev.ferrolux.ingame.picture;

import static dev.ferrolux.ingame.picture.Sketch.text;

import java.util.function.IntBinaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pillar with a thin post on it stands 12 blocks before a wall, and the light falls on only one of the two. */
class DepthEdgeTest extends InTheStudio {
    /** Depth is reversed, and about 0.05 over the distance. */
    private static final float DEPTH_HALFWAY = 0.005f;

    @ParameterizedTest(name = "lighting the {0}")
    @CsvSource({"front, -4, 12", "wall, 6, 30"})
    void lightEndsAtTheVeryPixelOfAnEdge(String target, double lightZ, double radius) {
        Shot shot = studio.shoot(new Sketch(0.5, 64.5, -4, "fov: 30")
                .fill(-9, 58, 12, 9, 71, 12, "white_concrete")
                .fill(0, 60, 0, 0, 64, 0, "white_concrete")
                .fill(0, 65, 0, 0, 68, 0, "birch_fence")
                .light(0.5, 64.5, lightZ, text("radius: %f, brightness: 1", radius)));
        int width = shot.lit().width();
        int height = shot.lit().height();
        IntBinaryOperator layer = (x, y) -> shot.frame().depth()[(height - 1 - y) * width + x] > DEPTH_HALFWAY ? 0 : 1;
        int litLayer = target.equals("front") ? 0 : 1;
        int edges = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int gain = shot.gain(x, y);
                shot.check(
                        layer.applyAsInt(x, y) == litLayer ? gain > 25 : gain == 0, "gained %d at %d, %d", gain, x, y);
                edges += x > 0 && layer.applyAsInt(x, y) != layer.applyAsInt(x - 1, y) ? 1 : 0;
            }
        }
        shot.check(edges == 2 * height, "%d pixels lie on edges", edges);
    }
}

package dev.ferrolux.ingame.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import org.joml.Vector2i;
import org.joml.Vector3d;

/**
 * A lamp far to the west shines through the cell at 0, 64, 0 onto a white wall. It is so far that a shadow is within
 * half a texel of its caster's outline. The camera stands between the cell and the wall, so every caster is off screen.
 */
final class ShadowPlay {
    private static final int WALL_X = 2;
    private static final int LIT_LEVELS = 30;

    private ShadowPlay() {}

    /** With no lamp. */
    static Sketch wall() {
        return new Sketch(1.1, 64.75, 0.5, "yaw: -90, fov: 100")
                .with("size: [256, 256]")
                .fill(WALL_X, 62, -2, WALL_X, 67, 2, "white_concrete");
    }

    static Sketch withLamp() {
        return wall().light(-40, 64.5, 0.5, "radius: 48, brightness: 64, " + Sketch.SHADOWS);
    }

    /** @param rectangles each as {@code north-south bottom-top} in sixteenths of the cell, with semicolons between; null for none */
    static void assertShadow(String rectangles, Shot shot) {
        List<int[]> boxes = rectangles == null
                ? List.of()
                : Arrays.stream(rectangles.split("; "))
                        .map(box -> Arrays.stream(box.split("[- ]"))
                                .mapToInt(Integer::parseInt)
                                .toArray())
                        .toList();
        assertEquals(
                draw((across, up) -> boxes.stream()
                        .anyMatch(box -> across >= box[0] && across < box[1] && up >= box[2] && up < box[3])),
                draw((across, up) -> shot.gain(WALL_X, 64 + (up + 0.5) / 16, (across + 0.5) / 16) < LIT_LEVELS));
    }

    /** The linear light behind the middle of the cell, as a share of that which passes beside it. */
    static Vector3d transmittance(Shot shot) {
        return linearGainRound(shot, 64.5).div(linearGainRound(shot, 65.4));
    }

    /** Over enough texels to even out the wall's texture. */
    private static Vector3d linearGainRound(Shot shot, double y) {
        Vector2i centre = shot.pixel(WALL_X, y, 0.5);
        Vector3d sum = new Vector3d();
        for (int dy = -24; dy <= 24; dy++) {
            for (int dx = -24; dx <= 24; dx++) {
                sum.add(shot.linearGain(centre.x + dx, centre.y + dy));
            }
        }
        return sum;
    }

    /** High enough to show the 24 sixteenths of a fence's collision box. */
    private static String draw(BiPredicate<Integer, Integer> dark) {
        StringBuilder drawing = new StringBuilder("\n");
        for (int up = 25; up >= -2; up--) {
            for (int across = -2; across < 18; across++) {
                drawing.append(dark.test(across, up) ? '#' : '.');
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }
}

package dev.ferrolux.sandbox.world.block;

import java.util.List;

/**
 * A block state's four shapes. They differ as they do in the game: a fence collides up to 1.5 blocks, glass occludes
 * nothing, and a plant has an outline but is drawn as crossed quads, with no box.
 */
public record Shapes(List<Box> drawn, List<Box> occlusion, List<Box> outline, List<Box> collision) {
    public static final Shapes EMPTY = of(List.of());
    public static final Shapes CUBE = of(List.of(Box.FULL));

    /** All four shapes are the same. */
    public static Shapes of(List<Box> boxes) {
        return new Shapes(boxes, boxes, boxes, boxes);
    }

    /** Solid to the touch, but hides nothing behind it. */
    static Shapes seeThrough(List<Box> boxes) {
        return new Shapes(boxes, List.of(), boxes, boxes);
    }

    /** Can be seen and pointed at, and walked through. */
    static Shapes passable(List<Box> drawn, List<Box> outline) {
        return new Shapes(drawn, List.of(), outline, List.of());
    }
}

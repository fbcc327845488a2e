package dev.ferrolux.shim.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.minecraft.world.phys.AABB;

/** The two rails of a fence or gate. The game's shapes make them one board in a fence, and leave them out of a gate. */
final class Rails {
    private static final double PIXEL = 1 / 16.0;
    private static final AABB POST = new AABB(6 * PIXEL, 0, 6 * PIXEL, 10 * PIXEL, 1, 10 * PIXEL);
    /** From the top of the posts to the top of each rail. A gate in a wall is lower as a whole. */
    private static final double[] DROPS = {PIXEL, 7 * PIXEL};

    private static final double HEIGHT = 3 * PIXEL;
    private static final double NEAR_SIDE = 7 * PIXEL;
    private static final double FAR_SIDE = 9 * PIXEL;

    private Rails() {}

    static List<AABB> ofFence(List<AABB> occlusion) {
        return withRails(List.of(POST), occlusion);
    }

    static List<AABB> ofShutGate(List<AABB> occlusion) {
        return withRails(occlusion, occlusion);
    }

    /** Rails run as far as the occlusion shape does, along each axis on which that is wider than a post. */
    private static List<AABB> withRails(List<AABB> posts, List<AABB> occlusion) {
        double west = -greatest(occlusion, box -> -box.minX);
        double east = greatest(occlusion, box -> box.maxX);
        double north = -greatest(occlusion, box -> -box.minZ);
        double south = greatest(occlusion, box -> box.maxZ);
        double postWidth = POST.maxX - POST.minX;
        List<AABB> boxes = new ArrayList<>(posts);
        for (double drop : DROPS) {
            double top = greatest(occlusion, box -> box.maxY) - drop;
            if (east - west > postWidth) {
                boxes.add(new AABB(west, top - HEIGHT, NEAR_SIDE, east, top, FAR_SIDE));
            }
            if (south - north > postWidth) {
                boxes.add(new AABB(NEAR_SIDE, top - HEIGHT, north, FAR_SIDE, top, south));
            }
        }
        return boxes;
    }

    private static double greatest(List<AABB> boxes, ToDoubleFunction<AABB> side) {
        return boxes.stream().mapToDouble(side).max().orElse(Double.NEGATIVE_INFINITY);
    }
}

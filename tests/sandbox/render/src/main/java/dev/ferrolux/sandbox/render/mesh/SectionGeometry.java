package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.RenderLayer;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A section's quads. Opaque ones are grouped by layer and then by the way they face, so that a group which faces away
 * from the camera need not be drawn at all. The last group of a layer faces no one way.
 */
public final class SectionGeometry {
    public static final int GROUPS_PER_LAYER = 7;

    private final Quads[] groups = new Quads[2 * GROUPS_PER_LAYER];
    private final Quads translucent = new Quads();

    SectionGeometry() {
        Arrays.setAll(groups, group -> new Quads());
    }

    /** The solid groups, then the cut-out ones. */
    public Quads opaque() {
        Quads all = new Quads();
        Stream.of(groups).forEach(all::addAll);
        return all;
    }

    /** The first quad of each group in {@link #opaque}, and then the number of quads. */
    public int[] groupStarts() {
        int[] starts = new int[groups.length + 1];
        for (int group = 0; group < groups.length; group++) {
            starts[group + 1] = starts[group] + groups[group].count();
        }
        return starts;
    }

    public Quads translucent() {
        return translucent;
    }

    Quads facing(RenderLayer layer, Direction face) {
        return group(layer, face.ordinal());
    }

    Quads unaligned(RenderLayer layer) {
        return group(layer, GROUPS_PER_LAYER - 1);
    }

    private Quads group(RenderLayer layer, int group) {
        return layer == RenderLayer.TRANSLUCENT ? translucent : groups[layer.ordinal() * GROUPS_PER_LAYER + group];
    }
}

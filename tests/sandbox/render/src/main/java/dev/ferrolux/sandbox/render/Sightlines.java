package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.render.mesh.Openings;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.block.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/**
 * Finds the sections that a straight line from the eye's section could reach, which leaves out most caves. Such a line
 * only ever moves away from the eye along each axis, so one outward sweep is enough.
 */
final class Sightlines {
    private static final int RADIUS = Cameras.RENDER_DISTANCE_CHUNKS;
    private static final int SIDE = 2 * RADIUS + 1;
    private static final int EVERY_SIDE = 0b111111;

    private final Sections sections;
    private final Vector3ic start;
    private final boolean seeThroughRock;
    // A layer of air below the world and one above it stand for all that lies beyond.
    private final int lowest;
    private final int highest;
    private final byte[] entrances;
    private final List<Found> found = new ArrayList<>();

    /** Looks a section up by its coordinates, and gives null where none is loaded. */
    interface Sections {
        SectionMesh at(int x, int y, int z);
    }

    private record Found(SectionMesh mesh, long distanceSquared) {}

    private Sightlines(Sections sections, Dimension dimension, Vector3ic eyeSection, boolean seeThroughRock) {
        this.sections = sections;
        this.seeThroughRock = seeThroughRock;
        lowest = (dimension.minY() >> 4) - 1;
        highest = (dimension.maxY() >> 4) + 1;
        start = new Vector3i(eyeSection.x(), Math.clamp(eyeSection.y(), lowest, highest), eyeSection.z());
        entrances = new byte[SIDE * SIDE * (highest - lowest + 1)];
    }

    /** The sections that have blocks and may be seen, nearest first. */
    static List<SectionMesh> from(
            Sections sections, Dimension dimension, Vector3ic eyeSection, boolean seeThroughRock) {
        return new Sightlines(sections, dimension, eyeSection, seeThroughRock).sweep();
    }

    private List<SectionMesh> sweep() {
        int[] across = outward(-RADIUS, RADIUS);
        int[] upward = outward(lowest - start.y(), highest - start.y());
        for (int dx : across) {
            for (int dz : across) {
                for (int dy : upward) {
                    visit(dx, dy, dz);
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparingLong(Found::distanceSquared))
                .map(Found::mesh)
                .toList();
    }

    private void visit(int dx, int dy, int dz) {
        boolean isStart = (dx | dy | dz) == 0;
        int entered = entrances[index(dx, dy, dz)];
        if (entered == 0 && !isStart) {
            return;
        }
        SectionMesh mesh = sections.at(start.x() + dx, start.y() + dy, start.z() + dz);
        int exits = EVERY_SIDE;
        if (mesh != null && !mesh.isEmpty()) {
            found.add(new Found(mesh, Vector3i.lengthSquared(dx, dy, dz)));
            exits = isStart || seeThroughRock ? EVERY_SIDE : Openings.exits(mesh.openings(), entered);
        }
        for (Direction side : Direction.ALL) {
            int y = start.y() + dy + side.y;
            boolean outward = dx * side.x + dy * side.y + dz * side.z >= 0;
            boolean inRange =
                    Math.max(Math.abs(dx + side.x), Math.abs(dz + side.z)) <= RADIUS && y >= lowest && y <= highest;
            if ((exits & side.bit()) != 0 && outward && inRange) {
                entrances[index(dx + side.x, dy + side.y, dz + side.z)] |=
                        (byte) side.opposite().bit();
            }
        }
    }

    private int index(int dx, int dy, int dz) {
        return ((start.y() + dy - lowest) * SIDE + dz + RADIUS) * SIDE + dx + RADIUS;
    }

    private static int[] outward(int min, int max) {
        return IntStream.concat(
                        IntStream.rangeClosed(0, max),
                        IntStream.rangeClosed(1, -min).map(step -> -step))
                .toArray();
    }
}

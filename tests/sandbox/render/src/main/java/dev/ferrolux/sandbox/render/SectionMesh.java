package dev.ferrolux.sandbox.render;

import dev.ferrolux.sandbox.render.mesh.Openings;
import dev.ferrolux.sandbox.render.mesh.Quads;
import dev.ferrolux.sandbox.render.mesh.SectionGeometry;
import dev.ferrolux.sandbox.render.mesh.SectionMesher;
import dev.ferrolux.sandbox.world.Section;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.Direction;
import dev.ferrolux.sandbox.world.block.RenderLayer;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3ic;

/** One section's quads on the GPU, made when the section is first in view and again after it changes. */
final class SectionMesh implements AutoCloseable {
    /** A modded block's boxes may stick out of its cell. */
    static final int OVERHANG = 1;

    private static final long UNKNOWN = -1;

    private final Section section;
    private final Vector3ic origin;
    private long openings = UNKNOWN;
    private boolean stale = true;

    private QuadBuffer opaque;
    private int[] groupStarts;
    private QuadBuffer translucent;
    private Quads unsorted;
    private Vector3f sortedFor;

    SectionMesh(Section section, Vector3ic origin) {
        this.section = section;
        this.origin = origin;
    }

    boolean isEmpty() {
        return section.hasOnlyAir();
    }

    /** See {@link Openings#of}. */
    long openings() {
        if (openings == UNKNOWN) {
            openings = Openings.of(section);
        }
        return openings;
    }

    void forgetOpenings() {
        openings = UNKNOWN;
    }

    void markStale() {
        stale = true;
    }

    /** The section's lowest corner, from the eye. */
    Vector3f offsetFrom(Vector3dc eye) {
        return new Vector3f(
                (float) (origin.x() - eye.x()), (float) (origin.y() - eye.y()), (float) (origin.z() - eye.z()));
    }

    void refresh(World world, SectionMesher mesher, QuadIndices indices) {
        if (!stale) {
            return;
        }
        stale = false;
        if (opaque == null) {
            opaque = new QuadBuffer(indices);
            translucent = new QuadBuffer(indices);
        }
        SectionGeometry geometry = mesher.mesh(world, origin);
        opaque.upload(geometry.opaque());
        groupStarts = geometry.groupStarts();
        unsorted = geometry.translucent();
        sortedFor = null;
    }

    void draw(RenderLayer layer, Program program, Vector3dc eye) {
        Vector3f offset = offsetFrom(eye);
        program.set("offset", offset);
        if (layer == RenderLayer.TRANSLUCENT) {
            drawTranslucent(offset);
            return;
        }
        int first = layer.ordinal() * SectionGeometry.GROUPS_PER_LAYER;
        int runStart = groupStarts[first];
        for (Direction face : Direction.ALL) {
            float corner = offset.get(face.axis());
            if (face.isPositive() ? corner > OVERHANG : corner < -16 - OVERHANG) {
                opaque.draw(runStart, groupStarts[first + face.ordinal()]);
                runStart = groupStarts[first + face.ordinal() + 1];
            }
        }
        opaque.draw(runStart, groupStarts[first + SectionGeometry.GROUPS_PER_LAYER]);
    }

    @Override
    public void close() {
        if (opaque != null) {
            opaque.close();
            translucent.close();
        }
    }

    private void drawTranslucent(Vector3fc offset) {
        if (unsorted.count() == 0) {
            return;
        }
        // Sorting for the eye's cell, held near the section, gives one order per place and seldom needs doing again.
        Vector3f cell = offset.negate(new Vector3f())
                .floor()
                .max(new Vector3f(-16))
                .min(new Vector3f(31))
                .add(0.5f, 0.5f, 0.5f);
        if (!cell.equals(sortedFor)) {
            sortedFor = cell;
            translucent.upload(unsorted.farthestFirst(cell));
        }
        translucent.draw();
    }
}

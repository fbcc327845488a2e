package dev.ferrolux.bench.baseline;

import dev.ferrolux.reference.Light;
import dev.ferrolux.sandbox.scene.SceneLight;
import dev.ferrolux.sandbox.scene.SceneShadows;
import dev.ferrolux.sandbox.world.CameraPose;
import java.nio.FloatBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A light as a baseline holds it, and the four rows of four floats that its shaders read:
 *
 * <pre>
 * origin  position or start               1 / reach^2
 * axis    a spot's direction              cos outer
 *         or a beam's span                1 / length^2
 * colour  linear light                    1 / (cos inner - cos outer)
 * shadow  strength, density or samples, bias
 * </pre>
 */
final class LightRecord {
    static final int ROWS = 4;

    private final SceneLight spec;
    private final Kind kind;
    private final int index;
    private final Vector3d centre = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private Light light;
    private double radius;

    LightRecord(SceneLight spec, int index) {
        this.spec = spec;
        this.index = index;
        kind = Kind.of(spec);
    }

    Kind kind() {
        return kind;
    }

    /** Its place in the scene's list. */
    int index() {
        return index;
    }

    /** Its position, or the middle of a beam. */
    Vector3dc centre() {
        return centre;
    }

    /** It lights nothing further than this from its centre. */
    double radius() {
        return radius;
    }

    void place(double ticks, CameraPose camera) {
        if (light == null || spec.moves()) {
            light = Light.of(spec, ticks, camera);
            light.position().lerp(light.end(), 0.5, centre);
            light.end().sub(light.position(), axis);
            radius = spec.reach() + axis.length() / 2;
            axis.add(light.direction());
        }
    }

    boolean showsFrom(Viewpoint viewpoint) {
        boolean inView = spec.shape() == SceneLight.Shape.SPOT && light.cosOuter() > Math.sqrt(0.5)
                ? seesNarrowCone(viewpoint)
                : viewpoint.sees(centre, radius);
        return inView && light.radianceSeenFrom(viewpoint.view().eye()).lengthSquared() > 0;
    }

    /** Writes its rows from float {@code at}, {@code rowStride} floats apart. */
    void write(FloatBuffer rows, int at, int rowStride, Viewpoint viewpoint) {
        double lengthSquared = axis.lengthSquared();
        double overLengthSquared = lengthSquared > 0 ? 1 / lengthSquared : 0;
        putRow(rows, at, light.position().sub(viewpoint.corner(), new Vector3d()), 1 / (spec.reach() * spec.reach()));
        putRow(
                rows,
                at + rowStride,
                axis,
                spec.shape() == SceneLight.Shape.SPOT ? light.cosOuter() : overLengthSquared);
        putRow(rows, at + 2 * rowStride, light.radianceSeenFrom(viewpoint.view().eye()), 1 / light.coneSoftness());
        SceneShadows shadows = spec.shadows();
        if (shadows != null) {
            int detail = kind.hasWorldShadows() ? shadows.density() : shadows.samples();
            putRow(
                    rows,
                    at + 3 * rowStride,
                    new Vector3d(shadows.strength(), detail, Math.max(light.shadowBias(), 0.002)),
                    0);
        }
    }

    static void putRow(FloatBuffer rows, int at, Vector3dc xyz, double w) {
        rows.put(at, (float) xyz.x())
                .put(at + 1, (float) xyz.y())
                .put(at + 2, (float) xyz.z())
                .put(at + 3, (float) w);
    }

    private boolean seesNarrowCone(Viewpoint viewpoint) {
        double sphere = spec.reach() / (2 * light.cosOuter());
        return viewpoint.sees(centre.fma(sphere, axis, new Vector3d()), sphere);
    }
}

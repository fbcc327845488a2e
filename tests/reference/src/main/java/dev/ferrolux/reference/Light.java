package dev.ferrolux.reference;

import dev.ferrolux.sandbox.scene.SceneLight;
import dev.ferrolux.sandbox.scene.SceneLight.Shape;
import dev.ferrolux.sandbox.scene.SceneShadows;
import dev.ferrolux.sandbox.world.CameraPose;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A scene's light as it stands in one frame.
 *
 * @param end equal to {@code position} unless it is a beam
 * @param direction zero unless it is a spot or area light
 */
public record Light(SceneLight spec, Vector3dc position, Vector3dc end, Vector3dc direction) {
    private static final float DEFAULT_RENDER_DISTANCE = 96;
    private static final float DEFAULT_WORLD_BIAS = 0.02f;
    private static final float DEFAULT_SCREEN_BIAS = 0.03f;

    public static Light of(SceneLight spec, double ticks, CameraPose camera) {
        Vector3dc position = spec.positionAt(ticks, camera);
        boolean aimed = spec.shape() == Shape.SPOT || spec.shape() == Shape.AREA;
        return new Light(
                spec,
                position,
                spec.shape() == Shape.BEAM ? spec.endAt(ticks, camera) : position,
                aimed ? spec.directionAt(camera) : new Vector3d());
    }

    public static List<Light> all(List<SceneLight> specs, double ticks, CameraPose camera) {
        return specs.stream().map(spec -> of(spec, ticks, camera)).toList();
    }

    /** The point from which it shines on {@code point}. */
    public Vector3dc sourceFor(Vector3dc point) {
        return spec.shape() == Shape.AREA ? nearestOnRectangle(point) : nearestOnSegment(point);
    }

    /** Linear light before falloff, as a camera at {@code eye} sees it. */
    public Vector3d radianceSeenFrom(Vector3dc eye) {
        double limit = Objects.requireNonNullElse(spec.maxRenderDistance(), DEFAULT_RENDER_DISTANCE);
        double ramp = Math.clamp((limit - nearestOnSegment(eye).distance(eye)) / (0.1 * limit), 0, 1);
        Vector3d colour = Colours.of(spec.color());
        return colour.mul(colour).mul(2 * spec.brightness() * ramp * ramp);
    }

    /** -1 for a light that shines all round. */
    public double cosOuter() {
        return switch (spec.shape()) {
            case SPOT -> Math.cos(Math.toRadians(spec.outerDegrees()));
            case AREA -> 0;
            case POINT, BEAM -> -1;
        };
    }

    /** The span of cosines over which the cone's edge fades. */
    public double coneSoftness() {
        return spec.shape() == Shape.SPOT
                ? Math.max(Math.cos(Math.toRadians(spec.innerDegrees())) - cosOuter(), 1e-4)
                : 1;
    }

    public double shadowBias() {
        boolean world = spec.shadows().mode() == SceneShadows.Mode.WORLD;
        return Objects.requireNonNullElse(spec.shadows().bias(), world ? DEFAULT_WORLD_BIAS : DEFAULT_SCREEN_BIAS);
    }

    private Vector3dc nearestOnSegment(Vector3dc point) {
        if (end == position || end.equals(position)) {
            return position;
        }
        Vector3d span = end.sub(position, new Vector3d());
        double along = point.sub(position, new Vector3d()).dot(span) / span.lengthSquared();
        return span.mul(Math.clamp(along, 0, 1)).add(position);
    }

    private Vector3dc nearestOnRectangle(Vector3dc point) {
        Vector3d across = new Vector3d(0, 1, 0).cross(direction);
        if (across.lengthSquared() < 1e-12) {
            across.set(1, 0, 0);
        }
        across.normalize();
        Vector3d up = direction.cross(across, new Vector3d());
        Vector3d offset = point.sub(position, new Vector3d());
        return new Vector3d(position)
                .fma(Math.clamp(offset.dot(across), -spec.width() / 2.0, spec.width() / 2.0), across)
                .fma(Math.clamp(offset.dot(up), -spec.height() / 2.0, spec.height() / 2.0), up);
    }
}

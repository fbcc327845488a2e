package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.scene.SceneLight.Shape;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads one entry of a scene's {@code lights}. A key that means nothing for the light's shape is an error. */
final class LightReader {
    private static final List<String> COMMON_KEYS = List.of(
            "shape", "pos", "color", "brightness", "shadows", "volumetric", "circle", "attach", "max_render_distance");
    private static final Pattern COLOR = Pattern.compile("#[0-9a-f]{6}");
    private static final Vector3dc AHEAD = new Vector3d(0, 0, 1);
    private static final double MIN_LENGTH = 0.001;
    private static final double MAX_LENGTH = 100_000;
    private static final double MAX_CONE_DEGREES = 89.999;
    private static final double MAX_BRIGHTNESS = 10_000;
    private static final double MAX_VOLUMETRIC = 16;

    private LightReader() {}

    static SceneLight read(Node node) {
        Shape shape = node.get("shape").or(Shape.POINT, name -> name.oneOf(List.of(Shape.values()), Shape::name));
        node.allowing(
                Stream.concat(COMMON_KEYS.stream(), keysOf(shape).stream()).toList(),
                "of shape " + shape.name().toLowerCase(Locale.ROOT));
        boolean onCamera = node.get("attach").or(false, target -> target.oneOf(List.of(true), option -> "camera"));
        boolean aimed = shape == Shape.SPOT || shape == Shape.AREA;
        List<Float> cone = shape == Shape.SPOT
                ? node.get("cone_degrees").or(List.of(14f, 28f), LightReader::cone)
                : List.of(0f, 0f);
        List<Float> size = shape == Shape.AREA
                ? node.get("size").tuple("width", "height").stream()
                        .map(LightReader::length)
                        .toList()
                : List.of(0f, 0f);
        Vector3dc direction = null;
        if (aimed) {
            direction = onCamera
                    ? node.get("direction").or(AHEAD, LightReader::direction)
                    : direction(node.get("direction"));
        }
        return new SceneLight(
                shape,
                onCamera
                        ? node.get("pos").or(new Vector3d(), Node::vector)
                        : node.get("pos").vector(),
                node.get("color")
                        .or(0xFFFFFF, color -> Integer.decode(color.matching(COLOR, "a colour like \"#ff8800\""))),
                node.get("brightness").or(1f, brightness -> brightness.decimal(0, MAX_BRIGHTNESS)),
                aimed
                        ? node.get("range").or(12f, LightReader::length)
                        : node.get("radius").or(6f, LightReader::length),
                direction,
                cone.get(0),
                cone.get(1),
                shape == Shape.BEAM ? node.get("end").vector() : null,
                size.get(0),
                size.get(1),
                node.get("shadows").or(null, LightReader::shadows),
                node.get("volumetric").or(0f, strength -> strength.decimal(0, MAX_VOLUMETRIC)),
                node.get("circle").or(null, SceneReader::circle),
                onCamera,
                node.get("max_render_distance").or(null, LightReader::length));
    }

    private static List<String> keysOf(Shape shape) {
        return switch (shape) {
            case POINT -> List.of("radius");
            case SPOT -> List.of("direction", "range", "cone_degrees");
            case BEAM -> List.of("end", "radius");
            case AREA -> List.of("direction", "range", "size");
        };
    }

    private static SceneShadows shadows(Node node) {
        SceneShadows.Mode mode = node.get("mode")
                .or(SceneShadows.Mode.WORLD, name -> name.oneOf(List.of(SceneShadows.Mode.values()), Enum::name));
        node.allowing(
                List.of("mode", "strength", mode == SceneShadows.Mode.WORLD ? "density" : "samples", "bias"),
                "of mode " + mode.name().toLowerCase(Locale.ROOT));
        return new SceneShadows(
                mode,
                node.get("strength").or(1f, strength -> strength.decimal(0, 1)),
                node.get("density").or(16, density -> density.integer(1, 16)),
                node.get("samples").or(8, samples -> samples.integer(1, 16)),
                node.get("bias").or(null, bias -> bias.decimal(0, 1)));
    }

    private static List<Float> cone(Node node) {
        List<Node> angles = node.tuple("inner", "outer");
        float outer = angles.get(1).decimal(MIN_LENGTH, MAX_CONE_DEGREES);
        float inner = angles.get(0).decimal(0, MAX_CONE_DEGREES);
        if (inner > outer) {
            throw node.error("the inner angle must not be wider than the outer");
        }
        return List.of(inner, outer);
    }

    private static Vector3dc direction(Node node) {
        Vector3d unit = node.vector().normalize(new Vector3d());
        if (!unit.isFinite()) {
            throw node.error("must not be zero");
        }
        return unit;
    }

    private static float length(Node node) {
        return node.decimal(MIN_LENGTH, MAX_LENGTH);
    }
}

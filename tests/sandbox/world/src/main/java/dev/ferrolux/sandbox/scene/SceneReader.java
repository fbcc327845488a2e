package dev.ferrolux.sandbox.scene;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** Reads a scene file's top level, camera, blocks and entities. */
final class SceneReader {
    private static final List<String> KEYS = List.of(
            "size",
            "camera",
            "region",
            "world",
            "fill",
            "toggle",
            "day_time",
            "dimension",
            "lights",
            "entities",
            "packs",
            "commands",
            "shadertoy",
            "hand",
            "gui",
            "clouds",
            "ticks");

    private static final int MAX_SIDE_PIXELS = 8192;
    private static final int MAX_LIGHTS = 16_384;
    private static final int MAX_ENTRIES = 65_536;
    private static final int MAX_PACKS = 256;
    private static final long MAX_FILLED_BLOCKS = 1 << 24;
    private static final int MAX_FILLED_CHUNKS = 4096;
    /** Three days of game time. */
    private static final int MAX_TICKS = 72_000;

    private static final int MAX_DEGREES = 36_000;
    private static final int MAX_ENTITY_SIZE = 64;
    private static final int MAX_SPEED = 1000;
    private static final Pattern ID = Pattern.compile("([a-z0-9_.-]+:)?[a-z0-9_./-]+");

    private SceneReader() {}

    static Scene read(Path file) {
        Node root = JsonFile.read(file).allowing(KEYS);
        List<Integer> size = root.get("size")
                .or(
                        List.of(1280, 720),
                        node -> node.tuple("width", "height").stream()
                                .map(side -> side.integer(1, MAX_SIDE_PIXELS))
                                .toList());
        Dimension dimension = root.get("dimension").or(Dimension.OVERWORLD, SceneReader::dimension);
        boolean builtin = root.get("world").or(false, node -> node.oneOf(List.of(true), option -> "builtin"));
        if (builtin && root.get("region").isPresent()) {
            throw root.get("world").error("cannot be used together with region");
        }
        return new Scene(
                file,
                size.get(0),
                size.get(1),
                camera(root.get("camera")),
                root.get("region").or(null, Node::existingFile),
                builtin,
                fills(root.get("fill"), dimension),
                root.get("toggle").list(MAX_ENTRIES, node -> node.cell(dimension)),
                root.get("day_time").or((int) World.NOON, node -> node.integer(0, Integer.MAX_VALUE)),
                dimension,
                root.get("lights").list(MAX_LIGHTS, LightReader::read),
                root.get("entities").list(MAX_ENTRIES, SceneReader::entity),
                root.get("packs").list(MAX_PACKS, Node::existingFolder),
                root.get("commands").list(MAX_ENTRIES, Node::text),
                root.get("shadertoy").or(null, Node::existingFile),
                root.get("hand").or(false, Node::flag),
                root.get("gui").or(false, Node::flag),
                root.get("clouds").or(false, Node::flag),
                root.get("ticks").or(1, node -> node.integer(0, MAX_TICKS)));
    }

    static Circle circle(Node node) {
        node.allowing(List.of("radius", "period_ticks"));
        return new Circle(
                node.get("radius").number(0, 100_000), node.get("period_ticks").number(0.001, 1e9));
    }

    private static SceneCamera camera(Node node) {
        node.allowing(List.of("pos", "yaw", "pitch", "fov", "circle", "sway_degrees", "velocity", "bob"));
        Circle circle = node.get("circle").or(null, SceneReader::circle);
        float sway = node.get("sway_degrees").or(0f, SceneReader::degrees);
        if (sway != 0 && circle == null) {
            throw node.get("sway_degrees").error("needs a circle, which gives its period; the radius may be 0");
        }
        return new SceneCamera(
                node.get("pos").vector(),
                node.get("yaw").or(0f, SceneReader::degrees),
                node.get("pitch").or(0f, pitch -> pitch.decimal(-90, 90)),
                node.get("fov").or(70f, fov -> fov.decimal(1, 179)),
                circle,
                sway,
                node.get("velocity").or(new Vector3d(), velocity -> velocity.vector(MAX_SPEED)),
                node.get("bob").or(false, Node::flag));
    }

    private static List<Fill> fills(Node node, Dimension dimension) {
        List<Fill> fills = node.list(MAX_ENTRIES, entry -> fill(entry, dimension));
        if (fills.stream().mapToDouble(Fill::volume).sum() > MAX_FILLED_BLOCKS) {
            throw node.error("sets more than " + MAX_FILLED_BLOCKS + " blocks");
        }
        if (fills.stream()
                        .flatMap(Fill::chunks)
                        .distinct()
                        .limit(MAX_FILLED_CHUNKS + 1)
                        .count()
                > MAX_FILLED_CHUNKS) {
            throw node.error("reaches into more than " + MAX_FILLED_CHUNKS + " chunks");
        }
        return fills;
    }

    private static Fill fill(Node node, Dimension dimension) {
        node.allowing(List.of("from", "to", "block"));
        Vector3ic from = node.get("from").cell(dimension);
        Vector3ic to = node.get("to").cell(dimension);
        try {
            return new Fill(
                    from.min(to, new Vector3i()),
                    from.max(to, new Vector3i()),
                    VoxelState.of(node.get("block").text()));
        } catch (IllegalArgumentException e) {
            throw node.get("block").error(e.getMessage());
        }
    }

    private static SceneEntity entity(Node node) {
        node.allowing(List.of("type", "pos", "size", "yaw", "pitch", "holding", "on_fire", "circle"));
        List<Float> size = node.get("size")
                .or(
                        List.of(0.6f, 1.8f),
                        pair -> pair.tuple("width", "height").stream()
                                .map(side -> side.decimal(0, MAX_ENTITY_SIZE))
                                .toList());
        return new SceneEntity(
                id(node.get("type")),
                node.get("pos").vector(),
                size.get(0),
                size.get(1),
                node.get("yaw").or(0f, SceneReader::degrees),
                node.get("pitch").or(0f, pitch -> pitch.decimal(-90, 90)),
                node.get("holding").or(null, SceneReader::id),
                node.get("on_fire").or(false, Node::flag),
                node.get("circle").or(null, SceneReader::circle));
    }

    private static Dimension dimension(Node node) {
        String id = id(node);
        return Stream.of(Dimension.values())
                .filter(dimension -> dimension.id().equals(id))
                .findFirst()
                .orElseGet(() -> node.oneOf(List.of(Dimension.values()), Dimension::id));
    }

    private static String id(Node node) {
        String id = node.matching(ID, "an id like minecraft:name");
        return id.contains(":") ? id : "minecraft:" + id;
    }

    private static float degrees(Node node) {
        return node.decimal(-MAX_DEGREES, MAX_DEGREES);
    }
}

package dev.ferrolux.sandbox.scene;

import com.google.gson.JsonElement;
import dev.ferrolux.sandbox.world.Dimension;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** A value in a scene file, which knows its key's path and so can say what is wrong with it. A missing value is a node too. */
final class Node {
    /** The game's world border. */
    private static final int MAX_COORDINATE = 30_000_000;

    private final Path file;
    private final String path;
    /** Null if the key is absent. */
    private final JsonElement value;

    Node(Path file, String path, JsonElement value) {
        this.file = file;
        this.path = path;
        this.value = value;
    }

    SceneException error(String problem) {
        return new SceneException(file, path, problem);
    }

    boolean isPresent() {
        return value != null;
    }

    /** Reads the value, or returns the fallback if the key is absent. */
    <T> T or(T fallback, Function<Node, T> read) {
        return isPresent() ? read.apply(this) : fallback;
    }

    /** Checks that this is an object with no other keys than these. */
    Node allowing(List<String> keys) {
        return allowing(keys, "here");
    }

    /** As above, where another key's value decides the keys: the scope says which, as in "of a point light". */
    Node allowing(List<String> keys, String scope) {
        require(isPresent() && value.isJsonObject(), "an object");
        for (String key : value.getAsJsonObject().keySet()) {
            if (!keys.contains(key)) {
                throw get(key).error("unknown key; the keys " + scope + " are " + String.join(", ", keys));
            }
        }
        return this;
    }

    Node get(String key) {
        require(isPresent() && value.isJsonObject(), "an object");
        return new Node(
                file,
                path.isEmpty() ? key : path + "." + key,
                value.getAsJsonObject().get(key));
    }

    /** An absent list is an empty one. */
    <T> List<T> list(int maxLength, Function<Node, T> read) {
        if (!isPresent()) {
            return List.of();
        }
        require(value.isJsonArray(), "a list");
        if (value.getAsJsonArray().size() > maxLength) {
            throw error("has " + value.getAsJsonArray().size() + " entries; the limit is " + maxLength);
        }
        return items().stream().map(read).toList();
    }

    /** A list with one number for each name. */
    List<Node> tuple(String... names) {
        require(
                isPresent() && value.isJsonArray() && value.getAsJsonArray().size() == names.length,
                Arrays.toString(names));
        return items();
    }

    String text() {
        require(
                isPresent()
                        && value.isJsonPrimitive()
                        && value.getAsJsonPrimitive().isString(),
                "a string");
        return value.getAsString();
    }

    /** The text in lower case, which must match a pattern. */
    String matching(Pattern pattern, String expected) {
        require(
                isPresent()
                        && value.isJsonPrimitive()
                        && value.getAsJsonPrimitive().isString(),
                expected);
        String word = text().strip().toLowerCase(Locale.ROOT);
        require(pattern.matcher(word).matches(), expected);
        return word;
    }

    /** The option whose name is the text, in any letter case. */
    <T> T oneOf(List<T> options, Function<T, String> nameOf) {
        List<String> names = options.stream()
                .map(nameOf)
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
        Pattern any = Pattern.compile(names.stream().map(Pattern::quote).collect(Collectors.joining("|")));
        return options.get(names.indexOf(matching(any, "one of " + String.join(", ", names))));
    }

    boolean flag() {
        require(
                isPresent()
                        && value.isJsonPrimitive()
                        && value.getAsJsonPrimitive().isBoolean(),
                "true or false");
        return value.getAsBoolean();
    }

    double number(double min, double max) {
        if (!(numberOrNaN() >= min && numberOrNaN() <= max)) {
            throw mismatch("a number from " + plain(min) + " to " + plain(max));
        }
        return numberOrNaN();
    }

    float decimal(double min, double max) {
        return (float) number(min, max);
    }

    int integer(int min, int max) {
        double number = numberOrNaN();
        require(
                number >= min && number <= max && number == Math.rint(number),
                "a whole number from " + min + " to " + max);
        return (int) number;
    }

    Vector3dc vector() {
        return vector(MAX_COORDINATE);
    }

    Vector3dc vector(double limit) {
        return new Vector3d(tuple("x", "y", "z").stream()
                .mapToDouble(part -> part.number(-limit, limit))
                .toArray());
    }

    Vector3ic cell(Dimension dimension) {
        List<Node> parts = tuple("x", "y", "z");
        return new Vector3i(
                parts.get(0).integer(-MAX_COORDINATE, MAX_COORDINATE),
                parts.get(1).integer(dimension.minY(), dimension.maxY()),
                parts.get(2).integer(-MAX_COORDINATE, MAX_COORDINATE));
    }

    Path existingFile() {
        return existing(Files::isRegularFile, "file");
    }

    Path existingFolder() {
        return existing(Files::isDirectory, "folder");
    }

    private Path existing(Predicate<Path> exists, String kind) {
        try {
            Path resolved = file.toAbsolutePath().resolveSibling(text());
            if (!exists.test(resolved)) {
                throw error("there is no " + kind + " " + resolved.normalize());
            }
            return resolved;
        } catch (InvalidPathException e) {
            throw mismatch("a path");
        }
    }

    private List<Node> items() {
        return IntStream.range(0, value.getAsJsonArray().size())
                .mapToObj(index -> new Node(
                        file, path + "[" + index + "]", value.getAsJsonArray().get(index)))
                .toList();
    }

    private double numberOrNaN() {
        return isPresent()
                        && value.isJsonPrimitive()
                        && value.getAsJsonPrimitive().isNumber()
                ? value.getAsDouble()
                : Double.NaN;
    }

    private void require(boolean holds, String expected) {
        if (!holds) {
            throw mismatch(expected);
        }
    }

    private SceneException mismatch(String expected) {
        return error(isPresent() ? "must be " + expected + ", not " + value : "is missing; it must be " + expected);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}

package dev.ferrolux.sandbox.launcher;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One loader's format for describing a mod. */
interface Metadata {
    /** Where in a jar the description is. */
    String path();

    /** The mod that {@code text} describes, or nothing if it does not load on this side. */
    Optional<ModFile> parse(String text, ZipFile jar, Side side) throws IOException;

    /** The paths, inside the jar, of the mods that it carries. */
    List<String> nestedJars(ZipFile jar) throws IOException;

    /** Both loaders list nested jars as objects in a JSON array named {@code jars}. */
    static List<String> listedJars(ZipFile jar, String listPath, String pathKey) throws IOException {
        ZipEntry entry = jar.getEntry(listPath);
        JsonArray jars = entry == null
                ? null
                : JsonParser.parseString(text(jar, entry)).getAsJsonObject().getAsJsonArray("jars");
        return Stream.ofNullable(jars)
                .flatMap(array -> array.asList().stream())
                .map(it -> required(it.getAsJsonObject().get(pathKey), pathKey).getAsString())
                .toList();
    }

    static String text(ZipFile jar, ZipEntry entry) throws IOException {
        return new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
    }

    static <T> T required(T value, String key) {
        if (value == null) {
            throw new IllegalArgumentException("\"" + key + "\" is missing");
        }
        return value;
    }
}

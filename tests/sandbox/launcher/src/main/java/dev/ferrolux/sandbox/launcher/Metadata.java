package dev.ferrolux.sandbox.launcher;

import java.io.IOException;
import java.util.Optional;
import java.util.zip.ZipFile;

/** One loader's format for describing a mod. */
interface Metadata {
    /** Where in a jar the description is. */
    String path();

    /** The mod that {@code text} describes, or nothing if it does not load on this side. */
    Optional<ModFile> parse(String text, ZipFile jar, Side side) throws IOException;

    static <T> T required(T value, String key) {
        if (value == null) {
            throw new IllegalArgumentException("\"" + key + "\" is missing");
        }
        return value;
    }
}

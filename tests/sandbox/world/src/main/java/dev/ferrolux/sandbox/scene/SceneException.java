package dev.ferrolux.sandbox.scene;

import java.nio.file.Path;

/** A scene that cannot be used. The message is one line: the file, the key, and what is wrong. */
public final class SceneException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_LENGTH = 500;

    public SceneException(Path file, String key, String problem) {
        super(file + ": " + oneLine(key.isEmpty() ? problem : key + ": " + problem));
    }

    /** Text from a file, made safe for a terminal or a log. */
    static String oneLine(String text) {
        String shown = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        return shown.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
    }
}

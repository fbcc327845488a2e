package dev.ferrolux.ingame.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The log of the game that this code runs in. An event is a line such as {@code [WARN] ferrolux - message}. */
public final class GameLog {
    static final String FILE_PROPERTY = "ferrolux.inGame.log";

    private GameLog() {}

    /** Every line since the game started, from Java or from native code. */
    public static List<String> lines() {
        return read(Path.of(System.getProperty(FILE_PROPERTY)));
    }

    /** The lines that are written while {@code action} runs. */
    public static List<String> during(Runnable action) {
        int before = lines().size();
        action.run();
        return lines().stream().skip(before).toList();
    }

    static List<String> read(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

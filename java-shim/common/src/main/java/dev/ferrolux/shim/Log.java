package dev.ferrolux.shim;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The mod's one logger. */
public final class Log {
    public static final Logger LOGGER = LoggerFactory.getLogger("ferrolux");

    private static final int MAX_QUOTED_LENGTH = 400;

    /** The first ones, as they tend to cause the rest. */
    private static final Queue<String> PROBLEMS = new ArrayBlockingQueue<>(32);

    private Log() {}

    /** Logs that something is off for good, and keeps the line for {@link #problems}. */
    public static void failure(String line) {
        PROBLEMS.offer(line);
        LOGGER.error("{}", line);
    }

    /** Logs that something works less well for good, and keeps the line for {@link #problems}. */
    public static void problem(String line) {
        PROBLEMS.offer(line);
        LOGGER.warn("{}", line);
    }

    public static List<String> problems() {
        return List.copyOf(PROBLEMS);
    }

    /** Makes foreign text safe to put into one line of a log or of the HUD. */
    public static String oneLine(Object text) {
        String line =
                String.valueOf(text).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
        // Both ends stay: an error often names its cause after a long path.
        int half = MAX_QUOTED_LENGTH / 2;
        return line.length() > MAX_QUOTED_LENGTH
                ? line.substring(0, half) + "..." + line.substring(line.length() - half)
                : line;
    }
}

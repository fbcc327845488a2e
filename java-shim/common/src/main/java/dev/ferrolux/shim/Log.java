package dev.ferrolux.shim;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The mod's one logger. */
public final class Log {
    public static final Logger LOGGER = LoggerFactory.getLogger("ferrolux");

    private static final int MAX_QUOTED_LENGTH = 400;

    private Log() {}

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

package net.minecraft.util;

/** The wall clock. The stand-in's moves only when it is told to, so that tests do not depend on their speed. */
public class Util {
    private static long millis;

    public static long getMillis() {
        return millis;
    }

    public static void passMillis(long passed) {
        millis += passed;
    }
}

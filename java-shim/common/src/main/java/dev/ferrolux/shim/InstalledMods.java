package dev.ferrolux.shim;

import java.util.Optional;
import java.util.function.Function;

/** The loader's list of mods, in which the game and the loader appear too. */
public final class InstalledMods {
    private static volatile Function<String, Optional<String>> versions = id -> Optional.empty();

    private InstalledMods() {}

    /** Empty if the mod is not installed. */
    public static Optional<String> version(String id) {
        return versions.apply(id);
    }

    static void lookUpIn(Function<String, Optional<String>> loader) {
        versions = loader;
    }
}

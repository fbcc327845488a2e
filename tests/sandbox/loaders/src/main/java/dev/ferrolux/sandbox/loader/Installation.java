package dev.ferrolux.sandbox.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What either loader tells its mods about the running game. */
public record Installation(Path gameDir, boolean client, Map<String, String> modVersions, List<Path> modJars) {
    private static Installation current;

    public static Installation current() {
        return current;
    }

    public void makeCurrent() {
        current = this;
    }

    public Path configDir() {
        return gameDir.resolve("config");
    }
}

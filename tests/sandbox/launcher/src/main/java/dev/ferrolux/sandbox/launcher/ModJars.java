package dev.ferrolux.sandbox.launcher;

import java.nio.file.Path;

/** The jars that the build made. It names each in a system property. */
public final class ModJars {
    private ModJars() {}

    public static Path ferrolux(Loader loader) {
        return named(loader.id());
    }

    public static Path ferrolux(String game, Loader loader) {
        if (!game.equals(Launch.GAME_VERSION)) {
            throw new LaunchException("Ferrolux has no jar for " + game + ", only for " + Launch.GAME_VERSION);
        }
        return ferrolux(loader);
    }

    public static Path sceneMod() {
        return named("scene-mod");
    }

    public static Path named(String name) {
        String property = "ferrolux.jar." + name;
        String path = System.getProperty(property);
        if (path == null) {
            throw new LaunchException("-D" + property + " is not set; start the game through ./x or Gradle");
        }
        return Path.of(path);
    }
}

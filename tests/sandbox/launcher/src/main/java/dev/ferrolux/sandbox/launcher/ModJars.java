package dev.ferrolux.sandbox.launcher;

import java.nio.file.Path;

/** The jars that the build made. It names each in a system property. */
public final class ModJars {
    private ModJars() {}

    public static Path ferrolux(Loader loader) {
        return ferrolux(GameVersion.BASE, loader);
    }

    public static Path ferrolux(GameVersion game, Loader loader) {
        return named(loader.id() + "-" + game);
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

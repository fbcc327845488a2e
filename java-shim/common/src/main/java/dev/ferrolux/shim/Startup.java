package dev.ferrolux.shim;

import dev.ferrolux.shim.config.ConfigFile;
import dev.ferrolux.shim.guard.Hazard;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** The first thing that the mod does, on a client and on a server: decide which native code may run. */
public final class Startup {
    private Startup() {}

    public static void run(Path gameDir, Path configDir, Function<String, Optional<String>> modVersions) {
        InstalledMods.lookUpIn(modVersions);
        ConfigFile config =
                new ConfigFile(configDir, System.getProperties(), warning -> Log.LOGGER.warn("Ferrolux: {}", warning));
        config.follow(ShimBackend.get().settings());
        if (!config.isEnabled()) {
            Feature.LIGHTS.turnOff("enabled=false is set in config/ferrolux.properties or with -Dferrolux.enabled");
            return;
        }
        // Another version of the mod may have mended the crash, so each has its own record.
        String version = InstalledMods.version("ferrolux").orElseThrow();
        Hazard.guardIn(gameDir.resolve(".ferrolux").resolve("crashes-" + version));
    }
}

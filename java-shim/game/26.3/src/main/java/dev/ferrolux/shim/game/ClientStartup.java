package dev.ferrolux.shim.game;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.config.ConfigFile;
import dev.ferrolux.shim.jni.NativeLibrary;
import java.io.IOException;
import java.nio.file.Path;

/** What each loader's client entry point calls. There is no GL context yet, and this may be any thread. */
public final class ClientStartup {
    private ClientStartup() {}

    public static void run(Path gameDir, Path configDir) {
        new ConfigFile(configDir, System.getProperties(), warning -> Log.LOGGER.warn("Ferrolux: {}", warning))
                .follow(ShimBackend.get().settings());
        try {
            NativeLibrary.load(gameDir);
        } catch (IOException | RuntimeException | LinkageError e) {
            Feature.LIGHTS.turnOff("the native library cannot be loaded: " + e);
        }
    }
}

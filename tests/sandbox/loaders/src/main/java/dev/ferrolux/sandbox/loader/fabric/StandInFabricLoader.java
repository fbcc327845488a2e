package dev.ferrolux.sandbox.loader.fabric;

import dev.ferrolux.sandbox.loader.Installation;
import java.nio.file.Path;
import net.fabricmc.loader.api.FabricLoader;

public enum StandInFabricLoader implements FabricLoader {
    INSTANCE;

    @Override
    public boolean isModLoaded(String id) {
        return Installation.current().modIds().contains(id);
    }

    @Override
    public Path getGameDir() {
        return Installation.current().gameDir();
    }

    @Override
    public Path getConfigDir() {
        return Installation.current().configDir();
    }
}

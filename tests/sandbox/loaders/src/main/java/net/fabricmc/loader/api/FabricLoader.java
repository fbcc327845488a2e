package net.fabricmc.loader.api;

import dev.ferrolux.sandbox.loader.fabric.StandInFabricLoader;
import java.nio.file.Path;

public interface FabricLoader {
    static FabricLoader getInstance() {
        return StandInFabricLoader.INSTANCE;
    }

    boolean isModLoaded(String id);

    Path getGameDir();

    Path getConfigDir();
}

package net.fabricmc.loader.api;

import dev.ferrolux.sandbox.loader.fabric.StandInFabricLoader;
import java.nio.file.Path;
import java.util.Optional;

public interface FabricLoader {
    static FabricLoader getInstance() {
        return StandInFabricLoader.INSTANCE;
    }

    boolean isModLoaded(String id);

    Optional<ModContainer> getModContainer(String id);

    Path getGameDir();

    Path getConfigDir();
}

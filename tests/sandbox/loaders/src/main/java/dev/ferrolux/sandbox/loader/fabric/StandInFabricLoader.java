package dev.ferrolux.sandbox.loader.fabric;

import dev.ferrolux.sandbox.loader.Installation;
import java.nio.file.Path;
import java.util.Optional;
import net.fabricmc.loader.api.FabricLoader;
import net.fabricmc.loader.api.ModContainer;
import net.fabricmc.loader.api.Version;
import net.fabricmc.loader.api.metadata.ModMetadata;

public enum StandInFabricLoader implements FabricLoader {
    INSTANCE;

    @Override
    public boolean isModLoaded(String id) {
        return getModContainer(id).isPresent();
    }

    @Override
    public Optional<ModContainer> getModContainer(String id) {
        return Optional.ofNullable(Installation.current().modVersions().get(id)).map(text -> {
            Version version = () -> text;
            ModMetadata metadata = () -> version;
            return () -> metadata;
        });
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

package net.neoforged.fml;

import dev.ferrolux.sandbox.loader.Installation;
import java.util.Optional;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;

public class ModList {
    private ModList() {}

    public static ModList get() {
        return new ModList();
    }

    public boolean isLoaded(String modId) {
        return getModContainerById(modId).isPresent();
    }

    public Optional<? extends ModContainer> getModContainerById(String modId) {
        return Optional.ofNullable(Installation.current().modVersions().get(modId))
                .map(version -> new ModContainer(() -> new DefaultArtifactVersion(version)) {});
    }
}

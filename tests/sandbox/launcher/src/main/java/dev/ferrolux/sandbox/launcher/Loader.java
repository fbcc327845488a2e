package dev.ferrolux.sandbox.launcher;

import java.util.List;
import java.util.Locale;

/** The mod loaders that the stand-in game can act as. */
public enum Loader {
    FABRIC(
            "fabricloader",
            "0.19.3",
            new FabricMetadata(),
            "dev.ferrolux.sandbox.loader.fabric.FabricStarter",
            List.of("net.neoforged.", "dev.ferrolux.sandbox.loader.neoforge.")),
    NEOFORGE(
            "neoforge",
            "26.3.0.101",
            new NeoForgeMetadata(),
            "dev.ferrolux.sandbox.loader.neoforge.NeoForgeStarter",
            List.of("net.fabricmc.", "dev.ferrolux.sandbox.loader.fabric."));

    /** What a mod calls the loader when it depends on it. */
    final String modId;

    final String version;
    final Metadata metadata;
    final String starterClass;
    final List<String> absentPackages;

    Loader(String modId, String version, Metadata metadata, String starterClass, List<String> absentPackages) {
        this.modId = modId;
        this.version = version;
        this.metadata = metadata;
        this.starterClass = starterClass;
        this.absentPackages = absentPackages;
    }

    /** The name in a release jar's file name. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}

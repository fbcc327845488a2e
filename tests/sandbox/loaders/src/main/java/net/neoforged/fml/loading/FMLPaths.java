package net.neoforged.fml.loading;

import dev.ferrolux.sandbox.loader.Installation;
import java.nio.file.Path;

public enum FMLPaths {
    GAMEDIR,
    CONFIGDIR;

    public Path get() {
        Installation installation = Installation.current();
        return this == GAMEDIR ? installation.gameDir() : installation.configDir();
    }
}

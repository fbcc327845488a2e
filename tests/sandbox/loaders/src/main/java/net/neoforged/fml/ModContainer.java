package net.neoforged.fml;

import net.neoforged.neoforgespi.language.IModInfo;

public abstract class ModContainer {
    private final IModInfo info;

    ModContainer(IModInfo info) {
        this.info = info;
    }

    public IModInfo getModInfo() {
        return info;
    }
}

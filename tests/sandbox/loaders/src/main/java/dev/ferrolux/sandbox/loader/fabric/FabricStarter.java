package dev.ferrolux.sandbox.loader.fabric;

import dev.ferrolux.sandbox.loader.EntryPoint;
import dev.ferrolux.sandbox.loader.ModStarter;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.api.ModInitializer;

public final class FabricStarter implements ModStarter {
    public FabricStarter() {
        new FabricPlatform().install();
    }

    @Override
    public void start(EntryPoint entryPoint) throws ReflectiveOperationException {
        Object mod = entryPoint
                .load(getClass().getClassLoader())
                .getDeclaredConstructor()
                .newInstance();
        if (entryPoint.clientOnly()) {
            ((ClientModInitializer) mod).onInitializeClient();
        } else {
            ((ModInitializer) mod).onInitialize();
        }
    }
}

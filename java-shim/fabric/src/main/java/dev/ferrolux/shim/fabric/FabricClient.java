package dev.ferrolux.shim.fabric;

import dev.ferrolux.shim.game.ClientStartup;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.loader.api.FabricLoader;

public final class FabricClient implements ClientModInitializer {
    @Override
    public void onInitializeClient() {
        ClientStartup.run(
                FabricLoader.getInstance().getGameDir(),
                FabricLoader.getInstance().getConfigDir());
    }
}

package example.glowworm;

import net.fabricmc.api.ModInitializer;
import net.fabricmc.loader.api.FabricLoader;

public final class OnFabric implements ModInitializer {
    @Override
    public void onInitialize() {
        Glowworm.hasFerrolux = FabricLoader.getInstance().isModLoaded("ferrolux");
    }
}

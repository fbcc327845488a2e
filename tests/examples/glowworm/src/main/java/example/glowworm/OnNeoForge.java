package example.glowworm;

import net.neoforged.fml.ModList;
import net.neoforged.fml.common.Mod;

@Mod("glowworm")
public final class OnNeoForge {
    public OnNeoForge() {
        Glowworm.hasFerrolux = ModList.get().isLoaded("ferrolux");
    }
}

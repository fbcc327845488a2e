package dev.ferrolux.shim.neoforge;

import dev.ferrolux.shim.game.ClientStartup;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.fml.common.Mod;
import net.neoforged.fml.loading.FMLPaths;

@Mod(value = "ferrolux", dist = Dist.CLIENT)
public final class NeoForgeClient {
    public NeoForgeClient() {
        ClientStartup.run(FMLPaths.GAMEDIR.get(), FMLPaths.CONFIGDIR.get());
    }
}

package dev.ferrolux.shim.neoforge;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.game.ClientStartup;
import net.neoforged.api.distmarker.Dist;
import net.neoforged.fml.common.Mod;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.client.event.RegisterClientCommandsEvent;
import net.neoforged.neoforge.common.NeoForge;

@Mod(value = "ferrolux", dist = Dist.CLIENT)
public final class NeoForgeClient {
    public NeoForgeClient() {
        ClientStartup.run(FMLPaths.GAMEDIR.get());
        Feature.CLIENT_COMMAND.run(() -> NeoForge.EVENT_BUS.addListener(
                RegisterClientCommandsEvent.class,
                event -> ClientStartup.registerCommands(
                        event.getDispatcher(), (source, line) -> source.sendSuccess(() -> line, false))));
    }
}

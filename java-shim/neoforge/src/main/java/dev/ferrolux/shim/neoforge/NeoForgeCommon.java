package dev.ferrolux.shim.neoforge;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.Startup;
import dev.ferrolux.shim.effects.EffectsPayload;
import dev.ferrolux.shim.effects.server.Network;
import dev.ferrolux.shim.effects.server.ServerEffects;
import java.util.Optional;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModList;
import net.neoforged.fml.common.Mod;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.extensions.ICommonPacketListener;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import net.neoforged.neoforge.event.tick.ServerTickEvent;
import net.neoforged.neoforge.network.PacketDistributor;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;

@Mod("ferrolux")
public final class NeoForgeCommon implements Network {
    /** Never changes, or NeoForge would turn the player away. Our version travels in the packet. */
    private static final String CHANNEL_VERSION = "1";

    public NeoForgeCommon(IEventBus modBus) {
        Startup.run(FMLPaths.GAMEDIR.get(), FMLPaths.CONFIGDIR.get(), NeoForgeCommon::versionOf);
        ServerEffects effects = new ServerEffects(FMLPaths.GAMEDIR.get(), this);
        Feature.SERVER_EFFECTS.run(() -> {
            modBus.addListener(RegisterPayloadHandlersEvent.class, NeoForgeCommon::registerPayload);
            NeoForge.EVENT_BUS.addListener(
                    RegisterCommandsEvent.class, event -> effects.registerCommands(event.getDispatcher()));
            NeoForge.EVENT_BUS.addListener(ServerTickEvent.Post.class, event -> effects.tickEnded(event.getServer()));
        });
    }

    private static Optional<String> versionOf(String modId) {
        return ModList.get()
                .getModContainerById(modId)
                .map(mod -> mod.getModInfo().getVersion().toString());
    }

    private static void registerPayload(RegisterPayloadHandlersEvent event) {
        Feature.SERVER_EFFECTS.run(() -> event.registrar(CHANNEL_VERSION)
                .optional()
                .playToClient(
                        EffectsPayload.TYPE,
                        EffectsPayload.CODEC,
                        (payload, context) -> ShimBackend.get().effects().receive(payload)));
    }

    @Override
    public boolean reaches(ServerPlayer player) {
        // NeoForge adds this interface to the game's class.
        return ((ICommonPacketListener) player.connection).hasChannel(EffectsPayload.TYPE);
    }

    @Override
    public void send(ServerPlayer player, EffectsPayload payload) {
        PacketDistributor.sendToPlayer(player, payload);
    }
}

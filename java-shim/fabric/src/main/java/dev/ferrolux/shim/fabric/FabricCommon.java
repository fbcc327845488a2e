package dev.ferrolux.shim.fabric;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Startup;
import dev.ferrolux.shim.effects.EffectsPayload;
import dev.ferrolux.shim.effects.server.Network;
import dev.ferrolux.shim.effects.server.ServerEffects;
import java.util.Optional;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.server.level.ServerPlayer;

public final class FabricCommon implements ModInitializer, Network {
    @Override
    public void onInitialize() {
        FabricLoader loader = FabricLoader.getInstance();
        Startup.run(loader.getGameDir(), loader.getConfigDir(), FabricCommon::versionOf);
        ServerEffects effects = new ServerEffects(loader.getGameDir(), this);
        Feature.SERVER_EFFECTS.run(() -> {
            PayloadTypeRegistry.clientboundPlay().register(EffectsPayload.TYPE, EffectsPayload.CODEC);
            CommandRegistrationCallback.EVENT.register(
                    (dispatcher, context, side) -> effects.registerCommands(dispatcher));
            ServerTickEvents.END_SERVER_TICK.register(effects::tickEnded);
        });
    }

    private static Optional<String> versionOf(String modId) {
        return FabricLoader.getInstance()
                .getModContainer(modId)
                .map(mod -> mod.getMetadata().getVersion().getFriendlyString());
    }

    @Override
    public boolean reaches(ServerPlayer player) {
        return ServerPlayNetworking.canSend(player, EffectsPayload.TYPE);
    }

    @Override
    public void send(ServerPlayer player, EffectsPayload payload) {
        ServerPlayNetworking.send(player, payload);
    }
}

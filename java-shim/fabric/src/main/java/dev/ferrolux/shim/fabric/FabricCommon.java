package dev.ferrolux.shim.fabric;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.effects.EffectsPayload;
import dev.ferrolux.shim.effects.server.Network;
import dev.ferrolux.shim.effects.server.ServerEffects;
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
        ServerEffects effects = new ServerEffects(FabricLoader.getInstance().getGameDir(), this);
        Feature.SERVER_EFFECTS.run(() -> {
            PayloadTypeRegistry.clientboundPlay().register(EffectsPayload.TYPE, EffectsPayload.CODEC);
            CommandRegistrationCallback.EVENT.register(
                    (dispatcher, context, side) -> effects.registerCommands(dispatcher));
            ServerTickEvents.END_SERVER_TICK.register(effects::tickEnded);
        });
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

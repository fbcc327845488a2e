package dev.ferrolux.shim.fabric;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.ShimBackend;
import dev.ferrolux.shim.effects.EffectsPayload;
import dev.ferrolux.shim.game.ClientStartup;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.command.v2.ClientCommandRegistrationCallback;
import net.fabricmc.fabric.api.client.command.v2.FabricClientCommandSource;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.loader.api.FabricLoader;

public final class FabricClient implements ClientModInitializer {
    @Override
    public void onInitializeClient() {
        ClientStartup.run(FabricLoader.getInstance().getGameDir());
        Feature.SERVER_EFFECTS.run(() -> ClientPlayNetworking.registerGlobalReceiver(
                EffectsPayload.TYPE,
                (payload, context) -> ShimBackend.get().effects().receive(payload)));
        Feature.CLIENT_COMMAND.run(() -> ClientCommandRegistrationCallback.EVENT.register((dispatcher, context) ->
                ClientStartup.registerCommands(dispatcher, FabricClientCommandSource::sendFeedback)));
    }
}

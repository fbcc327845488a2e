package dev.ferrolux.shim.effects;

import com.google.gson.JsonObject;
import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.internal.EffectBackend;
import dev.ferrolux.api.render.client.CapabilitySupport;
import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.jni.Wire;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** Holds what any thread asks of effects until the render thread or the server's thread collects it. */
public final class EffectMail implements EffectBackend {
    /** @param origin a {@code FROM_} constant of {@link Wire.Effects} */
    public record ForClient(int origin, byte[] message) {}

    public record ForPlayer(UUID player, Message message) {}

    private final Queue<ForClient> forClient = new ConcurrentLinkedQueue<>();
    private final Queue<ForPlayer> forPlayers = new ConcurrentLinkedQueue<>();
    private final EffectControl client =
            MessageWriter.onClient(message -> post(Wire.Effects.FROM_CODE, message.bytes()));
    private final Map<String, String> registered = new ConcurrentHashMap<>();
    private final AtomicBoolean registeredChanged = new AtomicBoolean();
    private final AtomicBoolean resourcesChanged = new AtomicBoolean(true);
    private volatile boolean clientCollects;
    private volatile boolean warnedOfVersion;

    @Override
    public EffectControl of(ServerPlayer player) {
        UUID id = player.getUUID();
        return MessageWriter.onServer(message -> {
            if (Feature.SERVER_EFFECTS.isOn()) {
                forPlayers.add(new ForPlayer(id, message));
            }
        });
    }

    @Override
    public EffectControl client() {
        return client;
    }

    @Override
    public void define(Identifier effect, String json) {
        registered.compute(effect.toString(), (id, old) -> json);
        registeredChanged.set(true);
    }

    @Override
    public CapabilitySupport capability() {
        String failure = Feature.LIGHTS.isOn() ? Feature.EFFECTS.failure() : Feature.LIGHTS.failure();
        if (failure != null) {
            return new CapabilitySupport(false, failure);
        }
        return clientCollects
                ? new CapabilitySupport(true, "Effects are drawn through OpenGL")
                : new CapabilitySupport(false, "The game has not drawn a frame yet, or is a dedicated server");
    }

    /** A packet from the server. */
    public void receive(EffectsPayload payload) {
        if (payload.version() == EffectsPayload.VERSION) {
            post(Wire.Effects.FROM_SERVER, payload.message());
        } else if (!warnedOfVersion) {
            warnedOfVersion = true;
            Log.LOGGER.warn(
                    "Ferrolux: this server's effects are not shown: it sends packets of version {}, and this client"
                            + " reads version {}. Install the server's version of Ferrolux.",
                    payload.version(),
                    EffectsPayload.VERSION);
        }
    }

    public void leftServer() {
        warnedOfVersion = false;
        post(
                Wire.Effects.FROM_SERVER,
                Message.of(Message.Verb.LEAVE, new JsonObject()).bytes());
    }

    public void resourcesReloaded() {
        resourcesChanged.set(true);
    }

    /** While nothing collects, messages for the client are dropped instead of piling up. */
    public void setClientCollects(boolean collects) {
        clientCollects = collects;
        forClient.clear();
    }

    public boolean takeResourcesChanged() {
        return resourcesChanged.get() && resourcesChanged.getAndSet(false);
    }

    public boolean takeRegisteredChanged() {
        return registeredChanged.get() && registeredChanged.getAndSet(false);
    }

    public PackFiles registered() {
        return new PackFiles(new TreeMap<>(registered), Map.of());
    }

    /** Null if there is none. */
    public ForClient nextForClient() {
        return forClient.poll();
    }

    /** Null if there is none. */
    public ForPlayer nextForPlayer() {
        return forPlayers.poll();
    }

    private void post(int origin, byte[] message) {
        if (clientCollects) {
            forClient.add(new ForClient(origin, message));
        }
    }
}

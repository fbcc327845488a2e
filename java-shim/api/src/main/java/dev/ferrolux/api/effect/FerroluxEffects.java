package dev.ferrolux.api.effect;

import dev.ferrolux.api.internal.Backend;
import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.render.client.CapabilitySupport;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/**
 * Plays datapack effects. Any thread may call anything.
 *
 * <pre>{@code
 * Identifier ring = Identifier.parse("vfx_demos:sky_anchor_sun");
 * FerroluxEffects.of(player).play(EffectPlay.of(ring).withParam("opacity", 0.5f));
 * FerroluxEffects.of(player).stop(ring);
 * }</pre>
 */
public final class FerroluxEffects {
    private FerroluxEffects() {}

    /**
     * For server code: the effects of one player. Calls are sent by the end of the server's tick, and again when the
     * player reconnects. A player without Ferrolux sees nothing.
     */
    public static EffectControl of(ServerPlayer player) {
        return Backend.INSTANCE.effects().of(Require.present("player", player));
    }

    /** For client code: the effects of this client, on any server. On a dedicated server its calls do nothing. */
    public static EffectControl client() {
        return Backend.INSTANCE.effects().client();
    }

    /**
     * Gives this client a definition, as the text of an effect file. It outlasts reloads and worlds. It takes the place
     * of a resource pack's file with the same id, and gives way to a server's. A bad one is refused in the log.
     */
    public static void register(Identifier effect, String json) {
        Backend.INSTANCE.effects().define(Require.present("effect", effect), Require.present("json", json));
    }

    /** Takes back a definition that {@link #register} gave. Its running instances end. */
    public static void unregister(Identifier effect) {
        Backend.INSTANCE.effects().define(Require.present("effect", effect), null);
    }

    /** Whether this client draws effects, and if not, why. */
    public static CapabilitySupport capability() {
        return Backend.INSTANCE.effects().capability();
    }
}

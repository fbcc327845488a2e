package dev.ferrolux.api.internal;

import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.render.client.CapabilitySupport;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;

/** What {@code FerroluxEffects} forwards to. */
public interface EffectBackend {
    EffectControl of(ServerPlayer player);

    EffectControl client();

    /** Null text takes the definition away. */
    void define(Identifier effect, String json);

    CapabilitySupport capability();
}

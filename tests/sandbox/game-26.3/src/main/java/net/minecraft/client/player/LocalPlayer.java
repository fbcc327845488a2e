package net.minecraft.client.player;

import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.LivingEntity;

public class LocalPlayer extends LivingEntity {
    public LocalPlayer(ClientLevel level, WorldEntity body) {
        super(level, body);
    }

    /** The stand-in's player is either a spectator, whom the game makes invisible, or in plain sight. */
    @Override
    public boolean isSpectator() {
        return isInvisible();
    }
}

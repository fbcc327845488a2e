package net.minecraft.client.player;

import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.LivingEntity;

public class LocalPlayer extends LivingEntity {

    /** The stand-in's player is either a spectator, whom the game makes invisible, or in plain sight. */
    @Override
    public boolean isSpectator() {
        throw new UnsupportedOperationException();
    }

    protected LocalPlayer() {}
}

package net.minecraft.client.player;

import dev.ferrolux.sandbox.game.client.Link;
import dev.ferrolux.sandbox.world.WorldEntity;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.player.Player;

public class LocalPlayer extends Player {
    public LocalPlayer(ClientLevel level, WorldEntity body) {
        super(level, body, Link.PLAYER_NAME);
    }

    /** The stand-in's player is either a spectator, whom the game makes invisible, or in plain sight. */
    @Override
    public boolean isSpectator() {
        return isInvisible();
    }
}

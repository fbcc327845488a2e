package dev.ferrolux.shim.frame;

import net.minecraft.client.multiplayer.ClientLevel;

/** Gives the engine lights that have no handle. */
public interface LightFeed {
    /** Asked before each view. While nothing has lights, the view is not even read. */
    boolean hasLights(ClientLevel level);

    /** Just before the engine selects the view's lights. */
    void shine(View view, int levelId);

    default void levelChanged() {}
}

package net.minecraft.world.level;

import dev.ferrolux.sandbox.world.World;

public interface LevelAccessor extends LevelReader {
    /** The engine's side of this level. */
    World world();

    default long getGameTime() {
        return world().gameTime();
    }
}

package dev.ferrolux.intermediary;

import net.minecraft.core.BlockPos;

final class Caller {
    /** The JDK's method must keep its name, although the game overrides it. */
    int call(BlockPos position) {
        return position.getX() + position.hashCode();
    }
}

package example.glowworm;

import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

/** Names no class of Ferrolux's, so it loads with or without it. */
public final class Glowworm {
    static volatile boolean hasFerrolux;

    private Glowworm() {}

    /** For either side, as from an entity's tick. Returns whether there is a glow to be seen. */
    public static boolean shineAt(Level level, Vec3 position) {
        return hasFerrolux && Glow.add(level, position);
    }
}

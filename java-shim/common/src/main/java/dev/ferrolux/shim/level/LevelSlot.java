package dev.ferrolux.shim.level;

import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicInteger;
import net.minecraft.world.level.Level;

/** One stay of a level, as the engine knows it. Weak, so that a handle that a mod forgot does not pin a whole world. */
public final class LevelSlot {
    /** For handles that are dead from the start. */
    public static final LevelSlot NOWHERE = new LevelSlot(0, null);

    private final int id;
    private final WeakReference<Level> level;
    private final AtomicInteger liveHandles = new AtomicInteger();
    private volatile boolean ended;

    LevelSlot(int id, Level level) {
        this.id = id;
        this.level = new WeakReference<>(level);
    }

    public int id() {
        return id;
    }

    public AtomicInteger liveHandles() {
        return liveHandles;
    }

    /** Once true it stays true, and all that belongs to the level is dead. */
    public boolean hasEnded() {
        return ended || isCollected();
    }

    void end() {
        ended = true;
    }

    boolean holds(Level other) {
        return level.refersTo(other);
    }

    boolean isCollected() {
        return level.refersTo(null);
    }
}

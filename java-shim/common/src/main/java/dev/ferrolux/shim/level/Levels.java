package dev.ferrolux.shim.level;

import java.util.Arrays;
import java.util.stream.Stream;
import net.minecraft.world.level.Level;

/**
 * The levels that have been shown or given a light. Looking one up takes no lock.
 *
 * <p>When the player changes level, the slots of all others end. An ended slot stays for as long as its level exists,
 * so that a late call for that level finds it ended; showing the level again gives it a new one.
 */
public final class Levels {
    private volatile LevelSlot[] slots = {};
    private int lastId;

    /** The slot of a level that has one, or null. */
    public LevelSlot find(Level level) {
        for (LevelSlot slot : slots) {
            if (slot.holds(level)) {
                return slot;
            }
        }
        return null;
    }

    /** The level's slot, which may have ended. */
    public LevelSlot of(Level level) {
        LevelSlot slot = find(level);
        return slot != null ? slot : open(level, false);
    }

    /** A slot that has not ended, for a level that is on screen. */
    public LevelSlot shown(Level level) {
        LevelSlot slot = find(level);
        return slot != null && !slot.hasEnded() ? slot : open(level, true);
    }

    /** Ends every level but the one that the player enters, which is null in the menus. */
    public synchronized void enter(Level level) {
        LevelSlot entered = level == null ? null : shown(level);
        for (LevelSlot slot : slots) {
            if (slot != entered) {
                slot.end();
            }
        }
    }

    public int liveHandles() {
        int sum = 0;
        for (LevelSlot slot : slots) {
            sum += slot.hasEnded() ? 0 : slot.liveHandles().get();
        }
        return sum;
    }

    private synchronized LevelSlot open(Level level, boolean replaceEnded) {
        LevelSlot old = find(level);
        if (old != null && !(replaceEnded && old.hasEnded())) {
            return old;
        }
        LevelSlot opened = new LevelSlot(++lastId, level);
        Stream<LevelSlot> kept = Arrays.stream(slots).filter(slot -> slot != old && !slot.isCollected());
        slots = Stream.concat(Stream.of(opened), kept).toArray(LevelSlot[]::new);
        return opened;
    }
}

package dev.ferrolux.shim.blocks;

import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import dev.ferrolux.shim.level.LevelSlot;
import dev.ferrolux.shim.level.Levels;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Predicate;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;

/** Gives the engine the sections that it asks for, and then tells it what changes. Reads on the render thread only. */
public final class BlockForwarder {
    /** x, y, z, and whether the light is enough. */
    private static final int INTS_PER_NEED = 4;

    private final Channel channel;
    private final Levels levels;
    private final ShapeForwarder shapes;
    private final SectionWriter sections;
    private final Thread renderThread = Thread.currentThread();
    private int[] needs = new int[64 * INTS_PER_NEED];
    private int needInts;
    private boolean following;

    public BlockForwarder(Channel channel, Levels levels) {
        this.channel = channel;
        this.levels = levels;
        shapes = new ShapeForwarder(channel);
        sections = new SectionWriter(channel, shapes);
        channel.listen(Wire.NeedSection.TAG, this::noteNeed);
    }

    public EmitterWriter emitterWriter(Predicate<BlockState> shines) {
        return new EmitterWriter(channel, shapes, shines);
    }

    /** Changes are dropped while the engine holds no section. */
    public void setFollowing(boolean following) {
        this.following = following;
    }

    /** Returns whether it wrote anything. */
    public boolean forgetShapes() {
        return shapes.forget();
    }

    /** Answers the requests that the latest view of this level brought. */
    public void sendNeededSections(ClientLevel level, LevelSlot slot) {
        for (int i = 0; i < needInts; i += INTS_PER_NEED) {
            sections.write(level, slot, needs[i], needs[i + 1], needs[i + 2], needs[i + 3] != 0);
        }
        needInts = 0;
    }

    public void blockChanged(Level level, BlockPos position, BlockState state) {
        LevelSlot slot = followed(level);
        if (slot != null) {
            int x = position.getX();
            int y = position.getY();
            int z = position.getZ();
            int id = shapes.idOf(state);
            channel.begin(Wire.BlockEdit.TAG, Wire.BlockEdit.BYTES)
                    .putInt(Wire.BlockEdit.LEVEL_AT, slot.id())
                    .putInts(Wire.BlockEdit.POSITION_AT, x, y, z)
                    .putInt(Wire.BlockEdit.STATE_AT, id);
        }
    }

    /** A chunk came, went or was replaced. */
    public void chunkChanged(Level level, int chunkX, int chunkZ) {
        markStale(level, chunkX, 0, chunkZ, Wire.Stale.COLUMN);
    }

    public void lightChanged(Level level, int sectionX, int sectionY, int sectionZ) {
        markStale(level, sectionX, sectionY, sectionZ, Wire.Stale.LIGHT);
    }

    private void markStale(Level level, int x, int y, int z, int what) {
        LevelSlot slot = followed(level);
        if (slot != null) {
            channel.begin(Wire.Stale.TAG, Wire.Stale.BYTES)
                    .putInt(Wire.Stale.LEVEL_AT, slot.id())
                    .putInts(Wire.Stale.POSITION_AT, x, y, z)
                    .putInt(Wire.Stale.WHAT_AT, what);
        }
    }

    /** Returns null if the change is of no interest. One that a mod makes off thread is left to the periodic refresh. */
    private LevelSlot followed(Level level) {
        LevelSlot slot = following && Thread.currentThread() == renderThread ? levels.find(level) : null;
        return slot == null || slot.hasEnded() ? null : slot;
    }

    private void noteNeed(ByteBuffer replies, int record) {
        if (needInts == needs.length) {
            needs = Arrays.copyOf(needs, 2 * needInts);
        }
        for (int axis = 0; axis < 3; axis++) {
            needs[needInts++] = replies.getInt(record + Wire.NeedSection.POSITION_AT + axis * Integer.BYTES);
        }
        needs[needInts++] = replies.getInt(record + Wire.NeedSection.LIGHT_ONLY_AT);
    }
}

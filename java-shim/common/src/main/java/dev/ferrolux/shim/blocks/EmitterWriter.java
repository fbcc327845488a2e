package dev.ferrolux.shim.blocks;

import static dev.ferrolux.shim.jni.Wire.Emitters.*;

import dev.ferrolux.shim.frame.View;
import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.jni.Wire;
import java.nio.ByteBuffer;
import java.util.function.Predicate;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;

/** Answers the engine's requests for the sections in which blocks may shine, as far as a frame's time allows. */
public final class EmitterWriter {
    private static final int MOST_NEEDS = 128;
    /** Sections that are read cell by cell in one view. */
    private static final int MOST_READS = 2;

    private static final int PADDED_SIDE = 18;

    private final Channel channel;
    private final ShapeForwarder shapes;
    private final Predicate<BlockState> shines;
    private final int[] states = new int[Wire.Packs.PADDED_CELLS];
    private final int[][] needs = new int[MOST_NEEDS][3];
    private int needCount;

    EmitterWriter(Channel channel, ShapeForwarder shapes, Predicate<BlockState> shines) {
        this.channel = channel;
        this.shapes = shapes;
        this.shines = shines;
        channel.listen(Wire.NeedEmitters.TAG, this::noteNeed);
    }

    public void follow(View view, int levelId) {
        needCount = 0;
        channel.begin(Wire.FollowBlocks.TAG, Wire.FollowBlocks.BYTES)
                .putDoubles(Wire.FollowBlocks.CAMERA_AT, view.camera)
                .putInt(Wire.FollowBlocks.LEVEL_AT, levelId)
                .putInt(Wire.FollowBlocks.ORDINAL_AT, view.ordinal)
                .flush();
        ClientLevel level = view.level;
        for (int i = 0, reads = 0; i < needCount && reads < MOST_READS; i++) {
            int[] at = needs[i];
            LevelChunkSection section = SectionWriter.sectionAt(level, at[0], at[1], at[2]);
            boolean mayShine = section != null && section.getStates().maybeHas(shines);
            if (mayShine) {
                read(level, at, section.getStates());
                reads++;
            }
            channel.begin(TAG, BYTES + (mayShine ? states.length * Integer.BYTES : 0))
                    .putInt(LEVEL_AT, levelId)
                    .putInts(POSITION_AT, at)
                    .putInt(HAS_STATES_AT, mayShine ? 1 : 0);
            if (mayShine) {
                channel.putInts(BYTES, states);
            }
        }
    }

    private void read(ClientLevel level, int[] at, PalettedContainer<BlockState> container) {
        BlockState previous = null;
        int id = 0;
        boolean isEmitter = false;
        for (int cell = 0; cell < 16 * 16 * 16; cell++) {
            int x = cell & 15;
            int y = cell >> 8;
            int z = cell >> 4 & 15;
            BlockState state = container.get(x, y, z);
            if (state != previous) {
                previous = state;
                id = shapes.idOf(state);
                isEmitter = shines.test(state);
            }
            states[index(x, y, z)] = id;
            if (isEmitter) {
                readIfOutside(level, at, x == 0 ? -1 : x + 1, y, z);
                readIfOutside(level, at, x, y == 0 ? -1 : y + 1, z);
                readIfOutside(level, at, x, y, z == 0 ? -1 : z + 1);
            }
        }
    }

    private void readIfOutside(ClientLevel level, int[] at, int x, int y, int z) {
        if ((x | y | z) >> 4 == 0) {
            return;
        }
        LevelChunkSection section =
                SectionWriter.sectionAt(level, at[0] + (x >> 4), at[1] + (y >> 4), at[2] + (z >> 4));
        int id = Wire.Packs.UNLOADED;
        if (section != null) {
            BlockState state = section.getStates().get(x & 15, y & 15, z & 15);
            // The engine learns a state's rule by being asked for it.
            shines.test(state);
            id = shapes.idOf(state);
        }
        states[index(x, y, z)] = id;
    }

    private static int index(int x, int y, int z) {
        return ((y + 1) * PADDED_SIDE + z + 1) * PADDED_SIDE + x + 1;
    }

    private void noteNeed(ByteBuffer replies, int record) {
        if (needCount < MOST_NEEDS) {
            int[] need = needs[needCount++];
            for (int axis = 0; axis < 3; axis++) {
                need[axis] = replies.getInt(record + Wire.NeedEmitters.POSITION_AT + axis * Integer.BYTES);
            }
        }
    }
}

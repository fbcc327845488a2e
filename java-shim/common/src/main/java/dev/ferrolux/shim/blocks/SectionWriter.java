package dev.ferrolux.shim.blocks;

import static dev.ferrolux.shim.jni.Wire.Section.*;

import dev.ferrolux.shim.jni.Channel;
import dev.ferrolux.shim.level.LevelSlot;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.DataLayer;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.level.chunk.PalettedContainer;
import net.minecraft.world.level.lighting.LayerLightEventListener;

/** Copies one chunk section's blocks and light levels into a {@code Section} message. */
final class SectionWriter {
    private static final int CELLS = 16 * 16 * 16;
    private static final int AIR_ID = 0;

    private final Channel channel;
    private final ShapeForwarder shapes;
    private final int[] states = new int[CELLS];
    /** By the low four bits of each coordinate, so that the periodic refresh makes no garbage. */
    private final SectionPos[] positions = new SectionPos[16 * 16 * 16];

    private final Layer blockLight = new Layer(LightLayer.BLOCK);
    private final Layer skyLight = new Layer(LightLayer.SKY);

    SectionWriter(Channel channel, ShapeForwarder shapes) {
        this.channel = channel;
        this.shapes = shapes;
    }

    void write(ClientLevel level, LevelSlot slot, int x, int y, int z, boolean lightOnly) {
        boolean mixed = !lightOnly && readStates(sectionAt(level, x, y, z));
        SectionPos position = positionOf(x, y, z);
        blockLight.read(level, position);
        skyLight.read(level, position);

        int blockLightAt = BYTES + (mixed ? CELLS * Integer.BYTES : 0);
        int skyLightAt = blockLightAt + blockLight.bytes();
        int flags = (lightOnly ? LIGHT_ONLY : 0)
                | (mixed ? STATES : 0)
                | (blockLight.nibbles == null ? 0 : BLOCK_LIGHT)
                | (skyLight.nibbles == null ? 0 : SKY_LIGHT);
        channel.begin(TAG, skyLightAt + skyLight.bytes())
                .putInt(LEVEL_AT, slot.id())
                .putInts(POSITION_AT, x, y, z)
                .putInt(FLAGS_AT, flags)
                .putInt(STATE_AT, states[0])
                .putInt(BLOCK_LIGHT_AT, blockLight.uniformLevel)
                .putInt(SKY_LIGHT_AT, skyLight.uniformLevel);
        if (mixed) {
            channel.putInts(BYTES, states);
        }
        blockLight.put(channel, blockLightAt);
        skyLight.put(channel, skyLightAt);
    }

    private SectionPos positionOf(int x, int y, int z) {
        int index = (y & 15) << 8 | (z & 15) << 4 | x & 15;
        SectionPos known = positions[index];
        if (known == null || known.x() != x || known.y() != y || known.z() != z) {
            positions[index] = SectionPos.of(x, y, z);
        }
        return positions[index];
    }

    /** Returns null outside the world and in a chunk that is not loaded. */
    static LevelChunkSection sectionAt(ClientLevel level, int x, int y, int z) {
        LevelChunk chunk = level.getChunkSource().getChunkNow(x, z);
        int index = y - level.getMinSectionY();
        return chunk == null || index < 0 || index >= chunk.getSections().length ? null : chunk.getSections()[index];
    }

    /** Returns false if the first state stands for all. */
    private boolean readStates(LevelChunkSection section) {
        if (section == null || section.hasOnlyAir()) {
            states[0] = shapes.idOf(Block.stateById(AIR_ID));
            return false;
        }
        PalettedContainer<BlockState> container = section.getStates();
        int cells = container.bitsPerEntry() == 0 ? 1 : CELLS;
        BlockState previous = null;
        int id = 0;
        for (int cell = 0; cell < cells; cell++) {
            BlockState state = container.get(cell & 15, cell >> 8, cell >> 4 & 15);
            if (state != previous) {
                previous = state;
                id = shapes.idOf(state);
            }
            states[cell] = id;
        }
        return cells == CELLS;
    }

    /** Sky or block light of the section at hand: an array, or one level for all cells. */
    private static final class Layer {
        private final LightLayer kind;
        private final BlockPos.MutableBlockPos centre = new BlockPos.MutableBlockPos();
        private byte[] nibbles;
        private int uniformLevel;

        Layer(LightLayer kind) {
            this.kind = kind;
        }

        void read(ClientLevel level, SectionPos position) {
            LayerLightEventListener light = level.getLightEngine().getLayerListener(kind);
            DataLayer stored = light.getDataLayerData(position);
            // Asking a uniform layer for its array would make the game allocate and keep one.
            nibbles = stored == null || stored.isDefinitelyHomogenous() ? null : stored.getData();
            uniformLevel = stored != null
                    ? stored.get(0, 0, 0)
                    : light.getLightValue(
                            centre.set(position.x() * 16 + 8, position.y() * 16 + 8, position.z() * 16 + 8));
        }

        int bytes() {
            return nibbles == null ? 0 : nibbles.length;
        }

        void put(Channel channel, int at) {
            if (nibbles != null) {
                channel.putBytes(at, nibbles);
            }
        }
    }
}

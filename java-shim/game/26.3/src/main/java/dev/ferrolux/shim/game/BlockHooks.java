package dev.ferrolux.shim.game;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.blocks.BlockForwarder;
import dev.ferrolux.shim.jni.EngineException;
import net.minecraft.client.multiplayer.ClientChunkCache;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;

/** Where the game's levels call in. After a fault here, the periodic refresh still brings shadows up to date. */
public final class BlockHooks {
    private BlockHooks() {}

    public static void blockChanged(ClientLevel level, BlockPos position, BlockState state) {
        try {
            if (isOn()) {
                blocks().blockChanged(level, position, state);
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    public static void chunkLoaded(ClientLevel level, ChunkPos position) {
        try {
            if (isOn()) {
                blocks().chunkChanged(level, position.x(), position.z());
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    public static void chunkUnloaded(ClientLevel level, LevelChunk chunk) {
        try {
            chunkLoaded(level, chunk.getPos());
        } catch (Throwable e) {
            fail(e);
        }
    }

    public static void lightSpread(ClientChunkCache chunks, SectionPos section) {
        try {
            lightReceived((ClientLevel) chunks.getLevel(), section.x(), section.y(), section.z());
        } catch (Throwable e) {
            fail(e);
        }
    }

    public static void lightReceived(ClientLevel level, int x, int y, int z) {
        try {
            if (isOn()) {
                blocks().lightChanged(level, x, y, z);
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** A new chunk's light has arrived. The game's range takes in the chunks round it, whose light is unchanged. */
    public static void chunkLit(ClientLevel level, int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
        // Light is also stored one section below and above the world.
        for (int y = minY - 1; y <= maxY + 1; y++) {
            lightReceived(level, (minX + maxX) >> 1, y, (minZ + maxZ) >> 1);
        }
    }

    private static boolean isOn() {
        return FrameHooks.session() != null && Feature.BLOCK_UPDATES.isOn();
    }

    private static BlockForwarder blocks() {
        return FrameHooks.session().renderer.blocks();
    }

    private static void fail(Throwable cause) {
        if (cause instanceof EngineException) {
            FrameHooks.fail(cause);
        } else {
            Feature.BLOCK_UPDATES.turnOff(cause);
        }
    }
}

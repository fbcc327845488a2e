package net.minecraft.client.multiplayer;

import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.Chunk;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldListener;
import dev.ferrolux.sandbox.world.block.VoxelState;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.LevelChunk;

/** Plays the part of the client's packet handler: it tells a {@link ClientLevel} what happens in the engine's world. */
public final class LevelFeed implements WorldListener {
    private final ClientLevel level;
    /** The game hands hooks a position that it then reuses, so keeping it is a fault. */
    private final BlockPos.MutableBlockPos changedBlock = new BlockPos.MutableBlockPos();

    private boolean lightFromServer;

    public LevelFeed(World world) {
        level = new ClientLevel(world);
    }

    public ClientLevel level() {
        return level;
    }

    /** Loads the world's chunks into the level, which is empty until now, and follows the world from here on. */
    public void connect() {
        level.world().addListener(this);
        level.world().chunks().forEach(this::chunkLoaded);
    }

    /** As in the game, leaving a level unloads no chunk and removes no entity. */
    public void disconnect() {
        level.world().removeListener(this);
    }

    /** Announces changes of light the way that light packets do, instead of as the client's own work. */
    public void setLightFromServer(boolean lightFromServer) {
        this.lightFromServer = lightFromServer;
    }

    /** Runs once a frame, before the frame is drawn. */
    public void updateLight() {
        level.world().updateLight();
        for (ChunkPos chunk : level.getLightEngine().deliver()) {
            level.setSectionRangeDirty(
                    chunk.x() - 1,
                    level.getMinSectionY(),
                    chunk.z() - 1,
                    chunk.x() + 1,
                    level.getMaxSectionY(),
                    chunk.z() + 1);
        }
    }

    @Override
    public void blockChanged(int x, int y, int z, VoxelState before, VoxelState after) {
        level.setBlocksDirty(changedBlock.set(x, y, z), BlockCatalog.stateOf(before), BlockCatalog.stateOf(after));
    }

    @Override
    public void chunkLoaded(Chunk chunk) {
        LevelChunk loaded = new LevelChunk(chunk);
        level.getChunkSource().put(loaded);
        level.getLightEngine().withhold(loaded.getPos());
        level.onChunkLoaded(loaded.getPos());
    }

    @Override
    public void chunkUnloaded(Chunk chunk) {
        level.getChunkSource().drop(chunk.x(), chunk.z());
    }

    @Override
    public void lightChanged(LightKind kind, int x, int y, int z) {
        if (level.getLightEngine().isWithheld(x, z)) {
            return;
        }
        LightLayer layer = kind == LightKind.SKY ? LightLayer.SKY : LightLayer.BLOCK;
        SectionPos section = SectionPos.of(x, y, z);
        level.getLightEngine().invalidate(layer, section);
        if (lightFromServer) {
            level.setSectionDirtyWithNeighbors(x, y, z);
        } else {
            level.getChunkSource().onLightUpdate(layer, section);
        }
    }
}

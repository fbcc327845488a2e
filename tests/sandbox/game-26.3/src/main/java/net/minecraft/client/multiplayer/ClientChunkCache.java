package net.minecraft.client.multiplayer;

import net.minecraft.core.SectionPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.ChunkSource;
import net.minecraft.world.level.chunk.LevelChunk;

public class ClientChunkCache extends ChunkSource {
    /** As in the game, a look-up is an index into a grid that wraps round, and makes no garbage. */
    private static final int GRID = 128;

    private final LevelChunk[] chunks = new LevelChunk[GRID * GRID];
    private final ClientLevel level;

    ClientChunkCache(ClientLevel level) {
        this.level = level;
    }

    public BlockGetter getLevel() {
        return level;
    }

    /** A hook for light that the client itself spread. Light from the server does not pass here. */
    public void onLightUpdate(LightLayer layer, SectionPos pos) {}

    @Override
    protected LevelChunk loadedChunk(int x, int z) {
        LevelChunk chunk = chunks[slot(x, z)];
        return chunk != null && chunk.getPos().x() == x && chunk.getPos().z() == z ? chunk : null;
    }

    /** A chunk that is a whole grid away loses its place. */
    void put(LevelChunk chunk) {
        ChunkPos pos = chunk.getPos();
        LevelChunk old = chunks[slot(pos.x(), pos.z())];
        chunks[slot(pos.x(), pos.z())] = chunk;
        if (old != null && !old.getPos().equals(pos)) {
            level.unload(old);
        }
    }

    void drop(int x, int z) {
        LevelChunk chunk = loadedChunk(x, z);
        if (chunk != null) {
            chunks[slot(x, z)] = null;
            level.unload(chunk);
        }
    }

    private static int slot(int x, int z) {
        return Math.floorMod(z, GRID) * GRID + Math.floorMod(x, GRID);
    }
}

package net.minecraft.client.multiplayer;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Pattern;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.CardinalLighting;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;

/** The empty methods are hooks: {@link LevelFeed} calls them when the game would, and the engine does their work. */
public class ClientLevel extends Level {

    public ClientChunkCache getChunkSource() {
        throw new UnsupportedOperationException();
    }

    public CardinalLighting cardinalLighting() {
        throw new UnsupportedOperationException();
    }

    /** Every entity that the client knows, on screen or not, and the player too. */
    public Iterable<Entity> entitiesForRendering() {
        throw new UnsupportedOperationException();
    }

    /** Returns null for an id that is not in use. */
    public Entity getEntity(int id) {
        throw new UnsupportedOperationException();
    }

    public void setBlocksDirty(BlockPos pos, BlockState before, BlockState after) {}

    public void onChunkLoaded(ChunkPos pos) {}

    public void unload(LevelChunk chunk) {}

    public void setSectionDirtyWithNeighbors(int x, int y, int z) {}

    public void setSectionRangeDirty(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {}

    public final void addEntity(Entity entity) {
        throw new UnsupportedOperationException();
    }

    protected ClientLevel() {}
}

package dev.ferrolux.sandbox.world;

import dev.ferrolux.sandbox.world.block.VoxelState;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.joml.Vector3dc;

/**
 * Blocks, light and entities. One thread changes a world; after {@link #updateLight}, and until the next change, any
 * number may read it.
 */
public final class World {
    public static final long NOON = 6000;

    private final Dimension dimension;
    private final Map<Long, Chunk> chunks = new LinkedHashMap<>();
    private final Map<Integer, WorldEntity> entities = new LinkedHashMap<>();
    private final Collection<WorldEntity> entityView = Collections.unmodifiableCollection(entities.values());
    private final List<WorldListener> listeners = new CopyOnWriteArrayList<>();
    private final Lighting lighting;

    /** Neighbouring look-ups nearly always want the same chunk. Readers may race to set it, to no harm. */
    private Chunk lastChunk;

    private long dayTime = NOON;
    private long gameTime;
    private int lastEntityId;

    /** A world with no chunks. */
    public World(Dimension dimension) {
        this.dimension = dimension;
        lighting = new Lighting(this, listeners);
    }

    public Dimension dimension() {
        return dimension;
    }

    /** The time of day in ticks, which stands still. */
    public long dayTime() {
        return dayTime;
    }

    public void setDayTime(long ticks) {
        dayTime = ticks;
    }

    public long gameTime() {
        return gameTime;
    }

    /** Starts a tick: move entities after this. */
    public void tick() {
        gameTime++;
        entities.values().forEach(WorldEntity::settle);
    }

    /** Air wherever no chunk is loaded. */
    public VoxelState block(int x, int y, int z) {
        Chunk chunk = chunk(x >> 4, z >> 4);
        return chunk == null ? VoxelState.AIR : chunk.get(x, y, z);
    }

    /** Loads a chunk of air first if there is none. Light follows at the next {@link #updateLight}. */
    public void setBlock(int x, int y, int z, VoxelState state) {
        if (!dimension.contains(y)) {
            throw new IllegalArgumentException(
                    "y must be from " + dimension.minY() + " to " + dimension.maxY() + ", not " + y);
        }
        Chunk chunk = chunkOrAir(x >> 4, z >> 4);
        VoxelState before = chunk.set(x, y, z, state);
        if (before != state) {
            lighting.blockChanged(chunk, x, y, z);
            for (WorldListener listener : listeners) {
                listener.blockChanged(x, y, z, before, state);
            }
        }
    }

    /** Sets every block between two corners, inclusive. */
    public void fill(int x0, int y0, int z0, int x1, int y1, int z1, VoxelState state) {
        for (int x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
            for (int z = Math.min(z0, z1); z <= Math.max(z0, z1); z++) {
                for (int y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
                    setBlock(x, y, z, state);
                }
            }
        }
    }

    /** Returns null if it is not loaded. */
    public Chunk chunk(int chunkX, int chunkZ) {
        Chunk chunk = lastChunk;
        if (chunk == null || chunk.x() != chunkX || chunk.z() != chunkZ) {
            chunk = chunks.get(key(chunkX, chunkZ));
            lastChunk = chunk;
        }
        return chunk;
    }

    /** Loads a chunk of air if there is none. */
    public Chunk chunkOrAir(int chunkX, int chunkZ) {
        if (chunk(chunkX, chunkZ) == null) {
            load(new Chunk(dimension, chunkX, chunkZ));
        }
        return chunk(chunkX, chunkZ);
    }

    /** A snapshot of the loaded chunks. */
    public Collection<Chunk> chunks() {
        return List.copyOf(chunks.values());
    }

    /** Adds a chunk, or replaces the one in its place. */
    public void load(Chunk chunk) {
        if (chunk.dimension() != dimension) {
            throw new IllegalArgumentException(
                    "chunk belongs to " + chunk.dimension().id() + ", not " + dimension.id());
        }
        Chunk replaced = chunks.put(key(chunk.x(), chunk.z()), chunk);
        lastChunk = null;
        if (replaced != null) {
            lighting.chunkRemoved(replaced);
        }
        lighting.chunkAdded(chunk);
        listeners.forEach(listener -> listener.chunkLoaded(chunk));
    }

    /** Returns the chunk, which can be loaded again, or null if there was none. */
    public Chunk unload(int chunkX, int chunkZ) {
        Chunk chunk = chunks.remove(key(chunkX, chunkZ));
        lastChunk = null;
        if (chunk != null) {
            lighting.chunkRemoved(chunk);
            listeners.forEach(listener -> listener.chunkUnloaded(chunk));
        }
        return chunk;
    }

    /** The level in a cell. Outside the loaded world there is open sky and no block light. */
    public int light(LightKind kind, int x, int y, int z) {
        Chunk chunk = litChunk(x >> 4, z >> 4);
        if (chunk == null || !dimension.contains(y)) {
            return kind == LightKind.SKY && dimension.hasSkyLight() ? Lighting.FULL : 0;
        }
        return chunk.light(kind, y).get(x, y, z);
    }

    /** A section's live levels. As in the game, there are none (null) for even light well above a chunk's blocks. */
    public LightLevels lightLevels(LightKind kind, int sectionX, int sectionY, int sectionZ) {
        Chunk chunk = litChunk(sectionX, sectionZ);
        int y = sectionY * 16;
        if (chunk == null || !dimension.contains(y)) {
            return null;
        }
        LightLevels levels = chunk.light(kind, y);
        return levels.isUniform() && y > chunk.ceiling() ? null : levels;
    }

    /** Brings light up to date with the blocks, and tells the listeners where it changed. */
    public void updateLight() {
        lighting.update();
    }

    public WorldEntity spawn(String type, Vector3dc feet, float width, float height) {
        WorldEntity entity = new WorldEntity(++lastEntityId, type, width, height);
        entity.teleport(feet);
        entities.put(entity.id(), entity);
        return entity;
    }

    public void remove(WorldEntity entity) {
        if (entities.remove(entity.id(), entity)) {
            entity.markRemoved();
        }
    }

    /** Returns null if the id is not in use. */
    public WorldEntity entity(int id) {
        return entities.get(id);
    }

    /** A live view. */
    public Collection<WorldEntity> entities() {
        return entityView;
    }

    public void addListener(WorldListener listener) {
        listeners.add(listener);
    }

    public void removeListener(WorldListener listener) {
        listeners.remove(listener);
    }

    private Chunk litChunk(int chunkX, int chunkZ) {
        Chunk chunk = chunk(chunkX, chunkZ);
        if (chunk != null && !chunk.lit) {
            updateLight();
        }
        return chunk;
    }

    /** The odd factor keeps keys distinct, and stops chunks on a diagonal from sharing a hash code. */
    private static long key(int chunkX, int chunkZ) {
        return ((long) chunkX << 32 | Integer.toUnsignedLong(chunkZ)) * 0x9E3779B97F4A7C15L;
    }
}

package net.minecraft.client.multiplayer;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import net.minecraft.client.Minecraft;
import net.minecraft.client.resources.sounds.SimpleSoundInstance;
import net.minecraft.core.BlockPos;
import net.minecraft.sounds.SoundEvent;
import net.minecraft.sounds.SoundSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.decoration.ItemFrame;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.CardinalLighting;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.Vec3;

/** The empty methods are hooks: {@link LevelFeed} calls them when the game would, and the engine does their work. */
public class ClientLevel extends Level {
    /** The common types that do not block building. */
    private static final Pattern INTANGIBLE = Pattern.compile(
            ".*(:item|item_frame|fireball|arrow|_display|:interaction|:area_effect_cloud|:experience_orb)");

    private final ClientChunkCache chunkSource = new ClientChunkCache(this);
    private final Map<WorldEntity, Entity> entities = new IdentityHashMap<>();
    private final Iterable<Entity> everyEntity = new Iterable<>() {
        @Override
        public Iterator<Entity> iterator() {
            return world().entities().stream().map(ClientLevel.this::entityOf).iterator();
        }

        /** As in the game, this needs no iterator. */
        @Override
        public void forEach(Consumer<? super Entity> action) {
            world().entities().forEach(body -> action.accept(entityOf(body)));
        }
    };

    @SuppressWarnings("this-escape")
    ClientLevel(World world) {
        super(world, true);
    }

    public ClientChunkCache getChunkSource() {
        return chunkSource;
    }

    public CardinalLighting cardinalLighting() {
        return world().dimension() == Dimension.NETHER ? CardinalLighting.NETHER : CardinalLighting.DEFAULT;
    }

    /** Every entity that the client knows, on screen or not, and the player too. */
    public Iterable<Entity> entitiesForRendering() {
        return everyEntity;
    }

    /** Returns null for an id that is not in use. */
    public Entity getEntity(int id) {
        WorldEntity body = world().entity(id);
        return body == null ? null : entityOf(body);
    }

    public void tick() {
        tickTime();
    }

    private void tickTime() {
        world().tick();
    }

    public void playLocalSound(
            double x,
            double y,
            double z,
            SoundEvent sound,
            SoundSource source,
            float volume,
            float pitch,
            boolean delayed) {
        Minecraft.getInstance()
                .getSoundManager()
                .play(new SimpleSoundInstance(sound, source, volume, pitch, new Vec3(x, y, z)));
    }

    public void setBlocksDirty(BlockPos pos, BlockState before, BlockState after) {}

    public void onChunkLoaded(ChunkPos pos) {}

    public void unload(LevelChunk chunk) {}

    public void setSectionDirtyWithNeighbors(int x, int y, int z) {}

    public void setSectionRangeDirty(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {}

    public final void addEntity(Entity entity) {
        entities.put(entity.body(), entity);
    }

    private Entity entityOf(WorldEntity body) {
        Entity entity = entities.get(body);
        if (entity == null) {
            boolean isIntangible = INTANGIBLE.matcher(body.type()).matches();
            entity = switch (body.type()) {
                case "minecraft:item" -> new ItemEntity(this, body);
                case "minecraft:item_frame", "minecraft:glow_item_frame" -> new ItemFrame(this, body);
                default -> isIntangible ? new Entity(this, body) {} : new LivingEntity(this, body) {};
            };
            addEntity(entity);
        }
        return entity;
    }
}

package net.minecraft.world.level.lighting;

import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.LightKind;
import dev.ferrolux.sandbox.world.LightLevels;
import dev.ferrolux.sandbox.world.World;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.DataLayer;

public class LevelLightEngine {
    private static final int FULL_LIGHT = 15;

    private final World world;
    private final Layer sky = new Layer(LightKind.SKY);
    private final Layer block = new Layer(LightKind.BLOCK);
    private final Set<ChunkPos> awaitingLight = new LinkedHashSet<>();

    public LevelLightEngine(World world) {
        this.world = world;
    }

    public LayerLightEventListener getLayerListener(LightLayer layer) {
        return layerOf(layer);
    }

    /** Hides a chunk's light until {@link #deliver}: the client applies it some time after the chunk's blocks. */
    public void withhold(ChunkPos chunk) {
        awaitingLight.add(chunk);
        Dimension dimension = world.dimension();
        int lowest = (dimension.minY() >> 4) - 1;
        for (int y = lowest; y < lowest + dimension.height() / 16 + 2; y++) {
            for (LightLayer layer : LightLayer.values()) {
                invalidate(layer, SectionPos.of(chunk.x(), y, chunk.z()));
            }
        }
    }

    public boolean isWithheld(int chunkX, int chunkZ) {
        return !awaitingLight.isEmpty() && awaitingLight.contains(new ChunkPos(chunkX, chunkZ));
    }

    /** Shows all withheld light, and returns the chunks that it belongs to. */
    public List<ChunkPos> deliver() {
        List<ChunkPos> chunks = List.copyOf(awaitingLight);
        awaitingLight.clear();
        return chunks;
    }

    public void invalidate(LightLayer layer, SectionPos pos) {
        layerOf(layer).stored.remove(pos);
    }

    private Layer layerOf(LightLayer layer) {
        return layer == LightLayer.SKY ? sky : block;
    }

    private final class Layer implements LayerLightEventListener {
        private final LightKind kind;
        /** Kept so that a look-up costs one hash probe, as it does in the game. */
        private final Map<SectionPos, DataLayer> stored = new HashMap<>();

        private final Function<SectionPos, DataLayer> reader = this::read;

        Layer(LightKind kind) {
            this.kind = kind;
        }

        @Override
        public DataLayer getDataLayerData(SectionPos pos) {
            return lacksLight(pos.x(), pos.z()) ? null : stored.computeIfAbsent(pos, reader);
        }

        @Override
        public int getLightValue(BlockPos pos) {
            if (lacksLight(pos.getX() >> 4, pos.getZ() >> 4)) {
                return kind == LightKind.SKY && world.dimension().hasSkyLight() ? FULL_LIGHT : 0;
            }
            return world.light(kind, pos.getX(), pos.getY(), pos.getZ());
        }

        private boolean lacksLight(int chunkX, int chunkZ) {
            return isWithheld(chunkX, chunkZ) || world.chunk(chunkX, chunkZ) == null;
        }

        private DataLayer read(SectionPos pos) {
            LightLevels levels = world.lightLevels(kind, pos.x(), pos.y(), pos.z());
            return levels == null ? null : new DataLayer(levels);
        }
    }
}

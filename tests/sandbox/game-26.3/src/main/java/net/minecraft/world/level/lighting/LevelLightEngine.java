package net.minecraft.world.level.lighting;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.DataLayer;

public class LevelLightEngine {

    public LayerLightEventListener getLayerListener(LightLayer layer) {
        throw new UnsupportedOperationException();
    }

    /** Hides a chunk's light until {@link #deliver}: the client applies it some time after the chunk's blocks. */
    public void withhold(ChunkPos chunk) {
        throw new UnsupportedOperationException();
    }

    public boolean isWithheld(int chunkX, int chunkZ) {
        throw new UnsupportedOperationException();
    }

    /** Shows all withheld light, and returns the chunks that it belongs to. */
    public List<ChunkPos> deliver() {
        throw new UnsupportedOperationException();
    }

    public void invalidate(LightLayer layer, SectionPos pos) {
        throw new UnsupportedOperationException();
    }

    protected LevelLightEngine() {}
}

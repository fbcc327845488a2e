package net.minecraft.world.level.chunk;

import dev.ferrolux.sandbox.world.Chunk;
import java.util.Arrays;
import net.minecraft.world.level.ChunkPos;

public abstract class ChunkAccess {
    private final ChunkPos pos;
    private final LevelChunkSection[] sections;

    protected ChunkAccess(Chunk chunk) {
        pos = new ChunkPos(chunk.x(), chunk.z());
        sections = new LevelChunkSection[chunk.sectionCount()];
        Arrays.setAll(sections, index -> new LevelChunkSection(PalettedContainer.live(chunk.section(index))));
    }

    public ChunkPos getPos() {
        return pos;
    }

    public LevelChunkSection[] getSections() {
        return sections;
    }
}

package net.minecraft.client.multiplayer;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.LightLayer;
import net.minecraft.world.level.chunk.ChunkSource;
import net.minecraft.world.level.chunk.LevelChunk;

public class ClientChunkCache extends ChunkSource {

    /** A hook for light that the client itself spread. Light from the server does not pass here. */
    public void onLightUpdate(LightLayer layer, SectionPos pos) {}

    public BlockGetter getLevel() {
        throw new UnsupportedOperationException();
    }

    protected ClientChunkCache() {}
}

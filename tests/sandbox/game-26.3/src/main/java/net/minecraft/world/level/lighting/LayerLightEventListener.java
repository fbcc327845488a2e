package net.minecraft.world.level.lighting;

import net.minecraft.core.BlockPos;
import net.minecraft.core.SectionPos;
import net.minecraft.world.level.chunk.DataLayer;

public interface LayerLightEventListener {
    /** Returns null where no layer is stored: far from any block, and in a chunk whose light is still on its way. */
    DataLayer getDataLayerData(SectionPos pos);

    int getLightValue(BlockPos pos);
}

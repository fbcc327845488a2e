package net.minecraft.world.level;

import net.minecraft.world.level.dimension.DimensionType;

public interface LevelReader extends BlockGetter {
    boolean isClientSide();

    DimensionType dimensionType();

    @Override
    default int getMinY() {
        return dimensionType().minY();
    }

    @Override
    default int getHeight() {
        return dimensionType().height();
    }
}

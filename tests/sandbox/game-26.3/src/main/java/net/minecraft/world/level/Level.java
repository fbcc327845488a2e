package net.minecraft.world.level;

import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.World;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.level.lighting.LevelLightEngine;

public abstract class Level implements LevelAccessor {
    private final World world;
    private final boolean clientSide;
    private final DimensionType dimensionType;
    private final LevelLightEngine lightEngine;

    protected Level(World world, boolean clientSide) {
        this.world = world;
        this.clientSide = clientSide;
        this.dimensionType = DimensionType.of(world.dimension());
        this.lightEngine = new LevelLightEngine(world);
    }

    @Override
    public final World world() {
        return world;
    }

    @Override
    public boolean isClientSide() {
        return clientSide;
    }

    @Override
    public DimensionType dimensionType() {
        return dimensionType;
    }

    public LevelLightEngine getLightEngine() {
        return lightEngine;
    }

    @Override
    public BlockState getBlockState(BlockPos pos) {
        return BlockCatalog.stateOf(world.block(pos.getX(), pos.getY(), pos.getZ()));
    }
}

package net.minecraft.world.level;

import dev.ferrolux.sandbox.game.BlockCatalog;
import dev.ferrolux.sandbox.world.LightKind;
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

    public long getOverworldClockTime() {
        return world.dayTime();
    }

    /** Night takes 11 levels from the sky's light; the stand-in has no dusk here. */
    public int getMaxLocalRawBrightness(BlockPos pos) {
        long sinceDusk = Math.floorMod(world.dayTime() - 13_000, 24_000);
        int sky = world.light(LightKind.SKY, pos.getX(), pos.getY(), pos.getZ()) - (sinceDusk < 10_000 ? 11 : 0);
        return Math.max(sky, world.light(LightKind.BLOCK, pos.getX(), pos.getY(), pos.getZ()));
    }
}

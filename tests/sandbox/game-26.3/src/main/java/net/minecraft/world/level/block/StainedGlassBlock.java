package net.minecraft.world.level.block;

import net.minecraft.world.item.DyeColor;

public class StainedGlassBlock extends TransparentBlock implements BeaconBeamBlock {
    private final DyeColor color;

    public StainedGlassBlock(DyeColor color) {
        this.color = color;
    }

    @Override
    public DyeColor getColor() {
        return color;
    }
}

package net.minecraft.world.level.block;

import net.minecraft.world.item.DyeColor;

public class StainedGlassPaneBlock extends IronBarsBlock implements BeaconBeamBlock {
    private final DyeColor color;

    public StainedGlassPaneBlock(DyeColor color) {
        this.color = color;
    }

    @Override
    public DyeColor getColor() {
        return color;
    }
}

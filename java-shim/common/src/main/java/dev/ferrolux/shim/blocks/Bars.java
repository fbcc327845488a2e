package dev.ferrolux.shim.blocks;

import java.util.List;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.IronBarsBlock;
import net.minecraft.world.phys.AABB;

/** The uprights of iron and copper bars. The game has them only in a texture, and shapes the block as a pane. */
final class Bars {
    private static final List<AABB> UPRIGHTS =
            List.of(upright(7, 7), upright(2, 7), upright(12, 7), upright(7, 2), upright(7, 12));

    private Bars() {}

    /** Clear glass panes are of the same class, so only the id tells. */
    static boolean are(Block block) {
        return block instanceof IronBarsBlock
                && block.builtInRegistryHolder().getRegisteredName().endsWith("_bars");
    }

    static List<AABB> within(List<AABB> outline) {
        return UPRIGHTS.stream()
                .filter(bar -> outline.stream()
                        .anyMatch(box -> box.minX <= bar.minX
                                && box.maxX >= bar.maxX
                                && box.minZ <= bar.minZ
                                && box.maxZ >= bar.maxZ))
                .toList();
    }

    /** From its corner, in sixteenths. */
    private static AABB upright(int x, int z) {
        return new AABB(x / 16.0, 0, z / 16.0, (x + 2) / 16.0, 1, (z + 2) / 16.0);
    }
}

package dev.ferrolux.shim.blocks;

import dev.ferrolux.shim.jni.Wire;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.BeaconBeamBlock;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.FenceBlock;
import net.minecraft.world.level.block.FenceGateBlock;
import net.minecraft.world.level.block.HalfTransparentBlock;
import net.minecraft.world.level.block.IronBarsBlock;
import net.minecraft.world.level.block.LeavesBlock;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.TintedGlassBlock;
import net.minecraft.world.level.block.TransparentBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;

/**
 * What light meets in a block. That is the shape that is seen, which the collision shape is not: a fence collides up to
 * 1.5 blocks, and a barrier is invisible.
 */
record SeenShape(int mapColor, int flags, List<Box> boxes) {
    static final SeenShape EMPTY = new SeenShape(0, 0, List.of());

    private static final int RGB = 0xffffff;
    private static final Material OPAQUE = new Material(Wire.ShapeBox.OPAQUE, 0);
    private static final Box WATER = new Box(new AABB(0, 0, 0, 1, 1, 1), new Material(Wire.ShapeBox.WATER, 0));

    record Material(int kind, int tint) {}

    record Box(AABB bounds, Material material) {}

    /** Runs other mods' code, outside any level, so it may throw anything. */
    static SeenShape of(BlockState state) {
        int mapColor = state.getMapColor(EmptyBlockGetter.INSTANCE, BlockPos.ZERO).col & RGB;
        int flags = state.getLightEmission() > 0 ? Wire.BlockShape.EMITS : 0;
        List<Box> boxes = new ArrayList<>();
        if (state.getRenderShape() != RenderShape.INVISIBLE) {
            if (state.canOcclude()) {
                add(boxes, occluding(state), OPAQUE);
            } else if (Bars.are(state.getBlock())) {
                add(boxes, Bars.within(outline(state)), OPAQUE);
            } else if (isPlant(state)) {
                flags |= Wire.BlockShape.PLANT;
            } else {
                add(boxes, outline(state), material(state.getBlock(), mapColor));
            }
        }
        if (state.getFluidState().is(FluidTags.WATER)) {
            boxes.add(WATER);
        }
        return new SeenShape(mapColor, flags, boxes);
    }

    private static List<AABB> outline(BlockState state) {
        return state.getShape(EmptyBlockGetter.INSTANCE, BlockPos.ZERO).toAabbs();
    }

    private static List<AABB> occluding(BlockState state) {
        List<AABB> occlusion = state.getOcclusionShape().toAabbs();
        if (state.getBlock() instanceof FenceBlock) {
            return Rails.ofFence(occlusion);
        }
        boolean isShutGate = state.getBlock() instanceof FenceGateBlock && !isPassable(state);
        return isShutGate ? Rails.ofShutGate(occlusion) : occlusion;
    }

    /** Bamboo and dripstone stand off centre by an amount that depends on their place, so no one shape fits them. */
    private static boolean isPlant(BlockState state) {
        return state.hasOffsetFunction() || isPassable(state);
    }

    private static boolean isPassable(BlockState state) {
        return state.getCollisionShape(EmptyBlockGetter.INSTANCE, BlockPos.ZERO).isEmpty();
    }

    /** Returns null for what light passes unchanged. */
    private static Material material(Block block, int mapColor) {
        if (block instanceof LeavesBlock) {
            return new Material(Wire.ShapeBox.LEAVES, 0);
        }
        if (block instanceof BeaconBeamBlock stained) {
            return new Material(Wire.ShapeBox.GLASS, stained.getColor().getTextureDiffuseColor() & RGB);
        }
        if (block instanceof TransparentBlock || block instanceof IronBarsBlock) {
            return block instanceof TintedGlassBlock ? OPAQUE : null;
        }
        if (block instanceof HalfTransparentBlock) {
            return mapColor == 0 ? null : new Material(Wire.ShapeBox.GLASS, mapColor);
        }
        return OPAQUE;
    }

    private static void add(List<Box> boxes, List<AABB> shape, Material material) {
        if (material != null) {
            shape.forEach(bounds -> boxes.add(new Box(bounds, material)));
        }
    }
}

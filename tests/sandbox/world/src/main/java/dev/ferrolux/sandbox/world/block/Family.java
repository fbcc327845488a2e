package dev.ferrolux.sandbox.world.block;

import static dev.ferrolux.sandbox.world.block.Property.*;
import static dev.ferrolux.sandbox.world.block.RenderLayer.*;

import java.util.List;

/** Blocks that share their properties and shapes. */
public enum Family {
    AIR(SOLID),
    BARRIER(SOLID, WATERLOGGED),
    CUBE(SOLID),
    PILLAR(SOLID, of("axis", "y", "x", "z")),
    LEAVES(CUTOUT, of("distance", "7", "1", "2", "3", "4", "5", "6"), flag("persistent"), WATERLOGGED),
    GLASS(CUTOUT),
    TINTED_GLASS(TRANSLUCENT),
    ICE(TRANSLUCENT),
    CAGE(CUTOUT),
    PANE(CUTOUT, EAST, NORTH, SOUTH, WATERLOGGED, WEST),
    SLAB(SOLID, of("type", "bottom", "top", "double"), WATERLOGGED),
    STAIRS(
            SOLID,
            FACING,
            HALF,
            of("shape", "straight", "inner_left", "inner_right", "outer_left", "outer_right"),
            WATERLOGGED),
    FENCE(SOLID, EAST, NORTH, SOUTH, WATERLOGGED, WEST),
    FENCE_GATE(SOLID, FACING, flag("in_wall"), OPEN, POWERED),
    WALL(
            SOLID,
            wallSide("east"),
            wallSide("north"),
            wallSide("south"),
            of("up", "true", "false"),
            WATERLOGGED,
            wallSide("west")),
    DOOR(CUTOUT, FACING, STOREY, of("hinge", "left", "right"), OPEN, POWERED),
    TRAPDOOR(CUTOUT, FACING, HALF, OPEN, POWERED, WATERLOGGED),
    LADDER(CUTOUT, FACING, WATERLOGGED),
    CARPET(SOLID),
    LITTER(CUTOUT, FACING),
    SNOW(SOLID, range("layers", 1, 8)),
    PATH(SOLID),
    CHEST(SOLID, FACING, of("type", "single", "left", "right"), WATERLOGGED),
    BUSH(CUTOUT),
    FLUID(TRANSLUCENT, range("level", 0, 15)),
    BUBBLES(TRANSLUCENT, of("drag", "true", "false")),
    PLANT(CUTOUT),
    TALL_PLANT(CUTOUT, STOREY),
    COBWEB(CUTOUT),
    CRYSTAL(CUTOUT, of("facing", "up", "down", "north", "south", "west", "east"), WATERLOGGED),
    DRIPSTONE(
            CUTOUT,
            of("thickness", "tip", "tip_merge", "frustum", "middle", "base"),
            of("vertical_direction", "up", "down"),
            WATERLOGGED),
    CREEPER(CUTOUT, EAST, NORTH, SOUTH, flag("up"), WEST),
    RAIL(
            CUTOUT,
            of(
                    "shape",
                    "north_south",
                    "east_west",
                    "ascending_east",
                    "ascending_west",
                    "ascending_north",
                    "ascending_south",
                    "south_east",
                    "south_west",
                    "north_west",
                    "north_east"),
            WATERLOGGED),
    TORCH(SOLID),
    WALL_TORCH(SOLID, FACING),
    LANTERN(SOLID, flag("hanging"), WATERLOGGED),
    /** A modded block, which brings its own shapes. */
    CUSTOM(SOLID);

    private final RenderLayer layer;
    private final List<Property> properties;

    Family(RenderLayer layer, Property... properties) {
        this.layer = layer;
        this.properties = List.of(properties);
    }

    /** Whether the block is drawn as two crossed quads. */
    public boolean isCrossed() {
        return this == PLANT || this == TALL_PLANT || this == COBWEB || this == CRYSTAL || this == DRIPSTONE;
    }

    RenderLayer layer() {
        return layer;
    }

    List<Property> properties() {
        return properties;
    }
}

package dev.ferrolux.sandbox.world.block;

/** The recipe for a block's textures: a motif, painted in two colours given as 0xRRGGBB. */
public record Look(Motif motif, int base, int accent) {
    /** What the texture shows. */
    public enum Motif {
        PLAIN,
        GRAIN,
        ROCK,
        STRATA,
        COBBLES,
        BRICKS,
        MASONRY,
        ORE,
        TURF,
        PLANKS,
        BARK,
        FOLIAGE,
        WEAVE,
        GLASS,
        STAINED,
        BARS,
        LIQUID,
        EMBERS,
        DOOR,
        LATTICE,
        RUNGS,
        BLADES,
        FLOWER,
        SPIKE,
        WEB,
        TORCH,
        LANTERN,
        CHECKS
    }
}

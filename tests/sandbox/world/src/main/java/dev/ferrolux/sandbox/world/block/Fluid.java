package dev.ferrolux.sandbox.world.block;

/** What fills a cell round its block. */
public enum Fluid {
    NONE,
    WATER,
    LAVA
}

package dev.ferrolux.sandbox.world;

/** The game's two kinds of light level. */
public enum LightKind {
    SKY,
    BLOCK
}

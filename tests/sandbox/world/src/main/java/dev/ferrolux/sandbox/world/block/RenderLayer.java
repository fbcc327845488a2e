package dev.ferrolux.sandbox.world.block;

/** How a block's texture meets what lies behind it. All three write depth. */
public enum RenderLayer {
    SOLID,
    CUTOUT,
    TRANSLUCENT
}

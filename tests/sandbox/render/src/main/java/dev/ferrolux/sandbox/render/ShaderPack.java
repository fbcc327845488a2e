package dev.ferrolux.sandbox.render;

/** What Iris does to the game's frame while a pack is in use. */
public record ShaderPack(Depth depth, float sunPathDegrees) {
    /** It depends on the build of Iris. A game whose own depth is forward keeps it so. */
    public enum Depth {
        REVERSED,

        /** The game's projection stays reversed. */
        FORWARD_IN_SHADERS,
        FORWARD_IN_PROJECTION,

        /** As the last, and the device says that clip depth starts at -1. */
        FORWARD_FROM_MINUS_ONE
    }
}

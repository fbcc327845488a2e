package com.mojang.blaze3d.platform;

public class InputConstants {
    /** An SDL scancode. The game's is a compile-time constant; this one is not, so that its use shows in a jar. */
    public static final int KEY_F8 = Integer.parseInt("65");

    private InputConstants() {}
}

package net.minecraft.client.renderer.fog;

public class FogRenderer {
    /** The call marks the point in a frame between the hand and the GUI. */
    public void endFrame() {}
}

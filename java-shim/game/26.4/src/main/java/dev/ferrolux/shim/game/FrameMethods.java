package dev.ferrolux.shim.game;

/** The game's methods that draw a frame, as Mixin names them. */
public final class FrameMethods {
    public static final String RENDER = "render()V";
    public static final String RENDER_LEVEL = "renderLevel()V";
    public static final String DRAW_LEVEL = "Lnet/minecraft/client/renderer/LevelRenderer;render("
            + "Lcom/mojang/blaze3d/resource/GraphicsResourceAllocator;Z"
            + "Lnet/minecraft/client/renderer/state/level/CameraRenderState;"
            + "Lcom/mojang/renderpearl/api/buffers/GpuBufferSlice;Z)V";

    private FrameMethods() {}
}

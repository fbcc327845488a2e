package dev.ferrolux.shim.game;

/** The game's methods that draw a frame, as Mixin names them. */
public final class FrameMethods {
    public static final String RENDER = "render(Lnet/minecraft/client/DeltaTracker;Z)V";
    public static final String RENDER_LEVEL = "renderLevel(Lnet/minecraft/client/DeltaTracker;)V";
    public static final String DRAW_LEVEL = "Lnet/minecraft/client/renderer/LevelRenderer;render("
            + "Lcom/mojang/blaze3d/resource/GraphicsResourceAllocator;Lnet/minecraft/client/DeltaTracker;Z"
            + "Lnet/minecraft/client/renderer/state/level/CameraRenderState;Lorg/joml/Matrix4fc;"
            + "Lcom/mojang/blaze3d/buffers/GpuBufferSlice;Lorg/joml/Vector4f;Z)V";

    private FrameMethods() {}
}

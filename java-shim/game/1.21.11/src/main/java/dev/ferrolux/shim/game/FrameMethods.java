package dev.ferrolux.shim.game;

/** The game's methods that draw a frame, as Mixin names them. */
public final class FrameMethods {
    public static final String RENDER = "render(Lnet/minecraft/client/DeltaTracker;Z)V";
    public static final String RENDER_LEVEL = "renderLevel(Lnet/minecraft/client/DeltaTracker;)V";
    public static final String LEVEL_DRAWER = "renderLevel("
            + "Lcom/mojang/blaze3d/resource/GraphicsResourceAllocator;Lnet/minecraft/client/DeltaTracker;Z"
            + "Lnet/minecraft/client/Camera;Lorg/joml/Matrix4f;Lorg/joml/Matrix4f;Lorg/joml/Matrix4f;"
            + "Lcom/mojang/blaze3d/buffers/GpuBufferSlice;Lorg/joml/Vector4f;Z)V";
    public static final String DRAW_LEVEL = "Lnet/minecraft/client/renderer/LevelRenderer;" + LEVEL_DRAWER;

    private FrameMethods() {}
}

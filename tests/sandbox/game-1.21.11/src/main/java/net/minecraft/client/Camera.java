package net.minecraft.client;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.material.FogType;

public record Camera(Minecraft minecraft) {
    public Entity entity() {
        return minecraft.getCameraEntity();
    }

    public FogType getFluidInCamera() {
        return minecraft.gameRenderer.getLevelRenderState().cameraRenderState.fogType;
    }
}

package dev.ferrolux.shim.game;

import dev.ferrolux.shim.frame.View;
import net.minecraft.client.Camera;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.state.LevelRenderState;
import net.minecraft.core.Direction;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.material.FogType;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** The camera, fog and shading of one view. The game keeps none of it in its render state: {@link ViewHooks} fill it in. */
final class DrawnView {
    private static final Direction[] FACES = {
        Direction.DOWN, Direction.UP, Direction.NORTH, Direction.SOUTH, Direction.WEST, Direction.EAST
    };

    final Vector4f fogColor = new Vector4f();
    final Vector2f fogEnvironmental = new Vector2f();
    final Vector2f fogRenderDistance = new Vector2f();
    Matrix4f projection;
    Matrix4f rotation;

    void read(LevelRenderState state, View view) {
        Minecraft minecraft = Minecraft.getInstance();
        projection.get(view.projection);
        rotation.get(view.rotation);
        view.hasSky &= !hidesSky(minecraft.gameRenderer.getMainCamera());
        for (int channel = 0; channel < view.fogColor.length; channel++) {
            view.fogColor[channel] = fogColor.get(channel);
        }
        for (int end = 0; end < view.fogEnvironmental.length; end++) {
            view.fogEnvironmental[end] = fogEnvironmental.get(end);
            view.fogRenderDistance[end] = fogRenderDistance.get(end);
        }
        for (int face = 0; face < FACES.length; face++) {
            view.faceShade[face] = minecraft.level.getShade(FACES[face], true);
        }
    }

    private static boolean hidesSky(Camera camera) {
        FogType medium = camera.getFluidInCamera();
        return medium == FogType.LAVA
                || medium == FogType.POWDER_SNOW
                || camera.entity() instanceof LivingEntity viewer
                        && (viewer.hasEffect(MobEffects.BLINDNESS) || viewer.hasEffect(MobEffects.DARKNESS));
    }
}

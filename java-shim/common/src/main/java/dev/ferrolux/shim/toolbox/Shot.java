package dev.ferrolux.shim.toolbox;

import dev.ferrolux.api.render.client.DynamicUniformBlock;
import dev.ferrolux.api.render.client.RenderCamera;
import dev.ferrolux.api.render.client.Std140Builder;
import dev.ferrolux.api.render.client.UniformSlice;
import dev.ferrolux.shim.frame.View;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** The camera and clock of one view, and the block {@code ferrolux:frame.glsl} that gives them to shaders. */
final class Shot {
    static final String BLOCK = "FerroluxFrame";

    private static final int BLOCK_BYTES = 256;
    private static final double TICKS_PER_SECOND = 20;

    final Level level;
    final int ordinal;
    final RenderCamera camera;
    final float partialTick;
    final double time;
    final boolean reversedDepth;

    private final Matrix4f fromClip;
    private final Vector4f fogColor;
    private final int[] viewSize;
    private final DynamicUniformBlock<Image> block = new DynamicUniformBlock<>(BLOCK, BLOCK_BYTES, this::encode);

    /** The latest block, and the target that it is for. */
    private UniformSlice encoded;

    private Image encodedFor;

    Shot(View view, long ticks) {
        level = view.level;
        ordinal = view.ordinal;
        partialTick = view.partialTick;
        time = (ticks + (double) partialTick) / TICKS_PER_SECOND;
        reversedDepth = view.reversedDepth;
        Matrix4d projection = new Matrix4d(new Matrix4f().set(view.projection));
        if (!view.zeroToOne) {
            projection.scaleLocal(1, 1, 0.5).translateLocal(0, 0, 0.5);
        }
        camera = new RenderCamera(view.camera, new Matrix4f(projection), new Matrix4f().set(view.rotation));
        fromClip = new Matrix4f(projection.mul(new Matrix4d(camera.view())).invert());
        fogColor = new Vector4f(view.fogColor);
        viewSize = view.size.clone();
    }

    UniformSlice blockFor(Image target) {
        if (encodedFor != target) {
            encoded = block.upload(target);
            encodedFor = target;
        }
        return encoded;
    }

    private void encode(Std140Builder out, Image target) {
        Vec3 eye = camera.position();
        int x = (int) Math.floor(eye.x);
        int y = (int) Math.floor(eye.y);
        int z = (int) Math.floor(eye.z);
        out.putMat4f(camera.projection())
                .putMat4f(camera.view())
                .putMat4f(fromClip)
                .putIVec3(x, y, z)
                .putFloat((float) time)
                .putVec3((float) (eye.x - x), (float) (eye.y - y), (float) (eye.z - z))
                .putFloat(reversedDepth ? 0 : 1)
                .putVec4(fogColor)
                .putVec2(viewSize[0], viewSize[1])
                .putVec2(target.width(), target.height());
    }
}

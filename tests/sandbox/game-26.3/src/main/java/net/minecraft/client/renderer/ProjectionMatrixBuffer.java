package net.minecraft.client.renderer;

import com.mojang.renderpearl.api.buffers.GpuBufferSlice;
import org.joml.Matrix4f;

public class ProjectionMatrixBuffer {
    public GpuBufferSlice getBuffer(Matrix4f projection) {
        return upload(projection);
    }

    public GpuBufferSlice getBuffer(Projection projection) {
        return upload(projection.matrix);
    }

    private static GpuBufferSlice upload(Matrix4f projection) {
        return new GpuBufferSlice(new Matrix4f(projection));
    }
}

package dev.ferrolux.api.render.client.mesh;

import dev.ferrolux.api.internal.Require;
import dev.ferrolux.api.internal.ToolboxBackend;
import dev.ferrolux.api.render.client.DrawPass;

/** Geometry that goes to the GPU once, at its first draw. */
public final class StaticMesh implements AutoCloseable {
    private final String label;
    private final MeshData data;

    private StaticMesh(String label, MeshData data) {
        this.label = label;
        this.data = data;
    }

    /** {@return a mesh} Any thread may make one. */
    public static StaticMesh upload(String label, MeshData data) {
        return new StaticMesh(Require.present("label", label), Require.present("data", data));
    }

    /** {@return what it was made from} */
    public MeshData data() {
        return data;
    }

    /** Draws it once. */
    public void draw(DrawPass pass) {
        draw(pass, 1);
    }

    /** Draws it once for each instance. */
    public void draw(DrawPass pass, int instances) {
        pass.draw(this, instances);
    }

    /** Frees its buffers, from any thread. Drawing it again uploads it again. */
    @Override
    public void close() {
        ToolboxBackend.get().release(this);
    }

    @Override
    public String toString() {
        return label;
    }
}

package dev.ferrolux.api.render.client.mesh;

import dev.ferrolux.api.internal.Require;

/** Vertices, and the order in which they are drawn. It keeps copies of the arrays. */
public record MeshData(VertexFormat format, float[] vertices, int[] indices) {
    /** Refuses a partial vertex, and an index that names none. */
    public MeshData {
        int floats = Require.present("format", format).floats();
        vertices = Require.present("vertices", vertices).clone();
        indices = Require.present("indices", indices).clone();
        if (floats == 0 || vertices.length == 0 || vertices.length % floats != 0) {
            throw Require.refusal("the length of vertices", "be a multiple of " + floats + " above 0", vertices.length);
        }
        Require.within("the length of indices", indices.length, 1, Integer.MAX_VALUE);
        for (int index : indices) {
            Require.within("each of indices", index, 0, vertices.length / floats - 1);
        }
    }

    @Override
    public float[] vertices() {
        return vertices.clone();
    }

    @Override
    public int[] indices() {
        return indices.clone();
    }
}

package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;

/** The one index buffer that splits every quad into two triangles. */
final class QuadIndices implements AutoCloseable {
    static final int PER_QUAD = 6;

    private static final int[] CORNERS = {0, 1, 2, 2, 3, 0};

    private final int buffer = glGenBuffers();
    private int capacity;

    /** Gives the bound vertex array indices for at least this many quads. */
    void attach(int quads) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
        if (quads > capacity) {
            capacity = 2 * quads;
            int[] indices = new int[capacity * PER_QUAD];
            Arrays.setAll(indices, i -> i / PER_QUAD * 4 + CORNERS[i % PER_QUAD]);
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        }
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
    }
}

package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.sandbox.render.mesh.Quads;
import java.util.stream.IntStream;

/** {@link Quads} on the GPU. */
final class QuadBuffer implements AutoCloseable {
    private static final int STRIDE = Quads.INTS_PER_VERTEX * Integer.BYTES;

    private final QuadIndices indices;
    private final int vertexArray = glGenVertexArrays();
    private final int vertices = glGenBuffers();
    private int count;

    QuadBuffer(QuadIndices indices) {
        this.indices = indices;
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, STRIDE, 0);
        glVertexAttribPointer(1, 2, GL_FLOAT, false, STRIDE, 3 * Float.BYTES);
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, false, STRIDE, 5 * Float.BYTES);
        IntStream.range(0, 3).forEach(attribute -> glEnableVertexAttribArray(attribute));
    }

    void upload(Quads quads) {
        count = quads.count();
        glBindVertexArray(vertexArray);
        indices.attach(count);
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        glBufferData(GL_ARRAY_BUFFER, quads.toArray(), GL_STATIC_DRAW);
    }

    void draw() {
        draw(0, count);
    }

    void draw(int fromQuad, int toQuad) {
        if (toQuad > fromQuad) {
            glBindVertexArray(vertexArray);
            glDrawElements(
                    GL_TRIANGLES,
                    (toQuad - fromQuad) * QuadIndices.PER_QUAD,
                    GL_UNSIGNED_INT,
                    (long) fromQuad * QuadIndices.PER_QUAD * Integer.BYTES);
        }
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(vertices);
    }
}

package dev.ferrolux.api.render.client.mesh;

import dev.ferrolux.api.internal.Require;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** Common shapes round the origin, as triangles in {@link VertexFormat#POSITION_TEX_NORMAL} that face outwards. */
public final class MeshPrimitives {
    private static final int MAX_SIZE = 1_000_000;
    private static final int MAX_DIVISIONS = 1024;
    private static final int INDICES_PER_CELL = 6;

    private interface Shape {
        float[] vertex(float u, float v);
    }

    private MeshPrimitives() {}

    /** {@return a rectangle that faces +z} Its texture's top row, at v = 0, is towards +y. */
    public static MeshData quad(float width, float height) {
        Require.positive("width", width, MAX_SIZE);
        Require.positive("height", height, MAX_SIZE);
        return grid(1, 1, (u, v) -> new float[] {(u - 0.5f) * width, (0.5f - v) * height, 0, u, v, 0, 0, 1});
    }

    /** {@return a sphere, with segments round the y axis and rings from pole to pole} */
    public static MeshData uvSphere(float radius, int segments, int rings) {
        Require.positive("radius", radius, MAX_SIZE);
        Require.within("segments", segments, 3, MAX_DIVISIONS);
        Require.within("rings", rings, 2, MAX_DIVISIONS);
        return grid(segments, rings, (u, v) -> {
            float x = (float) (Math.sin(Math.PI * v) * Math.sin(Math.TAU * u));
            float y = (float) Math.cos(Math.PI * v);
            float z = (float) (Math.sin(Math.PI * v) * Math.cos(Math.TAU * u));
            return new float[] {radius * x, radius * y, radius * z, u, v, x, y, z};
        });
    }

    private static MeshData grid(int columns, int rows, Shape shape) {
        VertexFormat format = VertexFormat.POSITION_TEX_NORMAL;
        FloatBuffer vertices = FloatBuffer.allocate((columns + 1) * (rows + 1) * format.floats());
        IntBuffer indices = IntBuffer.allocate(columns * rows * INDICES_PER_CELL);
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                vertices.put(shape.vertex((float) column / columns, (float) row / rows));
                int top = row * (columns + 1) + column;
                int bottom = top + columns + 1;
                if (row < rows && column < columns) {
                    indices.put(new int[] {top, bottom, bottom + 1, top, bottom + 1, top + 1});
                }
            }
        }
        return new MeshData(format, vertices.array(), indices.array());
    }
}

package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.render.texture.Atlas;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A growing list of quads, anticlockwise from the front, in the one layout that all geometry shares.
 *
 * <pre>
 * | x y z (floats) | u v (floats) | shade, block level, sky level, unused (bytes) |
 * </pre>
 */
public final class Quads {
    public static final int INTS_PER_VERTEX = 6;
    public static final int INTS_PER_QUAD = 4 * INTS_PER_VERTEX;

    /** Keeps rounding at a quad's edge from picking a texel of the next tile. */
    private static final double TILE_INSET = 1.0 / 1024;

    private int[] data = new int[INTS_PER_QUAD];
    private int length;

    /**
     * Adds a corner.
     *
     * @param s from 0 to 1 across the atlas slot's tile
     * @param t from 0 to 1 down it
     * @param light packed by {@link PackedLight}
     */
    public void vertex(double x, double y, double z, int slot, double s, double t, double shade, int light) {
        reserve(INTS_PER_VERTEX);
        put(x);
        put(y);
        put(z);
        put((slot % Atlas.TILES_ACROSS + Math.clamp(s, TILE_INSET, 1 - TILE_INSET)) / Atlas.TILES_ACROSS);
        put((slot / Atlas.TILES_ACROSS + Math.clamp(t, TILE_INSET, 1 - TILE_INSET)) / Atlas.TILES_ACROSS);
        data[length++] = (int) Math.round(255 * shade) | PackedLight.block(light) << 8 | PackedLight.sky(light) << 16;
    }

    /** Adds the last quad again, facing the other way. */
    void addBack() {
        reserve(INTS_PER_QUAD);
        int front = length - INTS_PER_QUAD;
        for (int corner : new int[] {0, 3, 2, 1}) {
            System.arraycopy(data, front + corner * INTS_PER_VERTEX, data, length, INTS_PER_VERTEX);
            length += INTS_PER_VERTEX;
        }
    }

    void addAll(Quads other) {
        reserve(other.length);
        System.arraycopy(other.data, 0, data, length, other.length);
        length += other.length;
    }

    public int count() {
        return length / INTS_PER_QUAD;
    }

    public int[] toArray() {
        return Arrays.copyOf(data, length);
    }

    /** The quads in the order in which they blend, for an eye at a point. */
    public Quads farthestFirst(Vector3fc eye) {
        long[] order = new long[count()];
        Arrays.setAll(order, quad -> (long) Float.floatToRawIntBits(centre(quad).distanceSquared(eye)) << 32 | quad);
        Arrays.sort(order);
        Quads sorted = new Quads();
        sorted.reserve(length);
        for (int i = order.length - 1; i >= 0; i--) {
            System.arraycopy(data, (int) order[i] * INTS_PER_QUAD, sorted.data, sorted.length, INTS_PER_QUAD);
            sorted.length += INTS_PER_QUAD;
        }
        return sorted;
    }

    private Vector3f centre(int quad) {
        return position(4 * quad).add(position(4 * quad + 2)).mul(0.5f);
    }

    private Vector3f position(int vertex) {
        int at = vertex * INTS_PER_VERTEX;
        return new Vector3f(
                Float.intBitsToFloat(data[at]), Float.intBitsToFloat(data[at + 1]), Float.intBitsToFloat(data[at + 2]));
    }

    private void put(double value) {
        data[length++] = Float.floatToRawIntBits((float) value);
    }

    private void reserve(int ints) {
        if (length + ints > data.length) {
            data = Arrays.copyOf(data, 2 * (length + ints));
        }
    }
}

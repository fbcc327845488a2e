package dev.ferrolux.ingame.harness.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One piece of GL state: how to read it, how to write it, and a value that would spoil a careless pass. */
record GlSetting(String name, Supplier<double[]> read, Consumer<double[]> write, double... hostile) {
    /** Room for the longest answer of any query. */
    private static final int MOST_VALUES = 4;

    static GlSetting enabled(String name, int capability, boolean hostile) {
        return integer(name, () -> glIsEnabled(capability) ? 1 : 0, on -> setEnabled(capability, on), hostile ? 1 : 0);
    }

    static GlSetting integer(String name, int query, IntConsumer write, int hostile) {
        return integer(name, () -> glGetInteger(query), write, hostile);
    }

    static GlSetting integer(String name, IntSupplier read, IntConsumer write, int hostile) {
        return new GlSetting(name, () -> new double[] {read.getAsInt()}, it -> write.accept((int) it[0]), hostile);
    }

    /** Several queries of one integer each, which one call sets together. */
    static GlSetting integers(String name, int[] queries, Consumer<int[]> write, double... hostile) {
        return new GlSetting(
                name,
                () -> IntStream.of(queries)
                        .mapToDouble(query -> glGetInteger(query))
                        .toArray(),
                values -> write.accept(toInts(values)),
                hostile);
    }

    /** One query with as many values as {@code hostile} has. */
    static GlSetting vector(String name, int query, Consumer<double[]> write, double... hostile) {
        Supplier<double[]> read = () -> {
            double[] values = new double[MOST_VALUES];
            glGetDoublev(query, values);
            return Arrays.copyOf(values, hostile.length);
        };
        return new GlSetting(name, read, write, hostile);
    }

    static int[] toInts(double[] values) {
        return Arrays.stream(values).mapToInt(value -> (int) value).toArray();
    }

    /** The same setting, read and written with another texture unit active. */
    GlSetting onUnit(int unit) {
        return new GlSetting(
                name + " on unit " + unit,
                () -> withUnit(unit, read),
                values -> withUnit(unit, () -> {
                    write.accept(values);
                    return values;
                }),
                hostile);
    }

    private static double[] withUnit(int unit, Supplier<double[]> action) {
        int active = glGetInteger(GL_ACTIVE_TEXTURE);
        glActiveTexture(GL_TEXTURE0 + unit);
        double[] result = action.get();
        glActiveTexture(active);
        return result;
    }

    private static void setEnabled(int capability, int on) {
        if (on == 0) {
            glDisable(capability);
        } else {
            glEnable(capability);
        }
    }
}

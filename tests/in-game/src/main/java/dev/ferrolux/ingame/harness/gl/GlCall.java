package dev.ferrolux.ingame.harness.gl;

/**
 * One call from the native library to the driver.
 *
 * @param arguments the integer and pointer arguments in order, floats left out; those past the real ones are noise
 */
public record GlCall(String name, long[] arguments) {
    /** An argument of a 32-bit type. The upper half of its register is undefined. */
    public int intArgument(int index) {
        return (int) arguments[index];
    }

    /** Whether it draws primitives, as opposed to choosing draw buffers. */
    public boolean isDraw() {
        return name.matches("gl(Multi)?Draw(Arrays|Elements|RangeElements).*");
    }

    /** Negative if it deletes some. */
    int objectsMade() {
        boolean deletes = name.startsWith("glDelete");
        boolean makes = name.startsWith("glCreate")
                || name.equals("glFenceSync")
                || name.startsWith("glGen") && name.endsWith("s");
        if (!deletes && !makes) {
            return 0;
        }
        return (deletes ? -1 : 1) * (name.endsWith("s") ? intArgument(0) : 1);
    }

    @Override
    public String toString() {
        return name;
    }
}

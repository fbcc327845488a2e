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

    @Override
    public String toString() {
        return name;
    }
}

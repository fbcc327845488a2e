package dev.ferrolux.shim.mods;

import dev.ferrolux.shim.frame.View;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Asks Iris, through its public API alone, how its shader pack changes the frame. See {@code docs/other-mods.md}. */
public final class ShaderPack {
    /** Null without Iris. */
    private static final Class<?> IRIS = ModClasses.find("net.irisshaders.iris.api.v0.IrisApi");

    private static final MethodHandle IN_USE = ask("isShaderPackInUse", boolean.class);
    private static final MethodHandle IN_SHADOW_PASS = ask("isRenderingShadowPass", boolean.class);
    private static final MethodHandle SUN_PATH_DEGREES = ask("getSunPathRotation", float.class);

    /** The builds that lack the method all turn depth forward. */
    private static final MethodHandle KEEPS_DEPTH_REVERSED = ask("isReverseZDuringShaders", boolean.class);

    private ShaderPack() {}

    public static boolean hasIris() {
        return IRIS != null;
    }

    public static boolean isInUse() {
        return isTrue(IN_USE);
    }

    /** What is being drawn is the pack's shadow map, not a picture. */
    public static boolean isDrawingShadows() {
        return isTrue(IN_SHADOW_PASS);
    }

    /** Corrects a view that was read as if the game had drawn it alone. */
    public static void correct(View view) {
        boolean inUse = isInUse();
        view.showsHand = inUse && view.ordinal == 0;
        view.sunPathTilt = inUse ? (float) Math.toRadians(sunPathDegrees()) : 0;
        if (inUse && !isTrue(KEEPS_DEPTH_REVERSED)) {
            view.reversedDepth = false;
            makeForward(view.projection, view.zeroToOne);
        }
    }

    /** Some builds turn the game's matrix round, and others leave it and turn depth round in their shaders. */
    private static void makeForward(float[] projection, boolean zeroToOne) {
        boolean nearerIsLarger = projection[10] * projection[15] > projection[11] * projection[14];
        for (int z = 2; nearerIsLarger && z < projection.length; z += 4) {
            projection[z] = (zeroToOne ? projection[z + 1] : 0) - projection[z];
        }
    }

    /** Where Iris or the method is missing, the answer is false or 0. */
    private static MethodHandle ask(String method, Class<?> answer) {
        if (IRIS == null) {
            return MethodHandles.zero(answer);
        }
        try {
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            return MethodHandles.filterReturnValue(
                    lookup.findStatic(IRIS, "getInstance", MethodType.methodType(IRIS)),
                    lookup.findVirtual(IRIS, method, MethodType.methodType(answer)));
        } catch (ReflectiveOperationException older) {
            return MethodHandles.zero(answer);
        }
    }

    private static boolean isTrue(MethodHandle question) {
        try {
            return (boolean) question.invokeExact();
        } catch (Throwable e) {
            throw noAnswer(e);
        }
    }

    private static float sunPathDegrees() {
        try {
            return (float) SUN_PATH_DEGREES.invokeExact();
        } catch (Throwable e) {
            throw noAnswer(e);
        }
    }

    private static RuntimeException noAnswer(Throwable cause) {
        return new IllegalStateException("Iris would not say how it draws: " + cause, cause);
    }
}

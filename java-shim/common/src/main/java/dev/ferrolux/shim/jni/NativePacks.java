package dev.ferrolux.shim.jni;

/** The entry points for the lights of resource packs. For the render thread. */
public final class NativePacks {
    /** What {@link #find} returns for something that does not shine. */
    public static final int NO_RULE = -1;

    private NativePacks() {}

    /** Replaces all rules. Takes {@code Files} and returns {@code Report} of {@code native/packs}, both as JSON. */
    public static native String load(long engine, byte[] files);

    /**
     * The rule that something matches. The last three are {@code Candidate} of {@code native/packs}.
     *
     * @param subject one of {@link Wire.Packs}
     * @param stateId only for a block
     */
    public static native int find(long engine, int subject, int stateId, String id, String tags, String state);
}

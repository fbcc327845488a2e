package dev.ferrolux.shim.toolbox;

/** What a registration has done so far. */
final class Progress {
    /** Whether it has ever read the scene's depth. */
    boolean readsDepth;

    private final int[] runs = new int[Targets.MAX_VIEWS];
    private final double[] lastTimes = new double[Targets.MAX_VIEWS];

    int runs(int view) {
        return runs[view];
    }

    float timeSinceLast(Shot shot) {
        return runs[shot.ordinal] == 0 ? 0 : (float) Math.max(0, shot.time - lastTimes[shot.ordinal]);
    }

    void ran(Shot shot) {
        runs[shot.ordinal]++;
        lastTimes[shot.ordinal] = shot.time;
    }
}

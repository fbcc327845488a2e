package dev.ferrolux.bench;

import org.lwjgl.opengl.GL11C;

/** Adds up the stretches of a frame that belong to one method. */
final class Stopwatch {
    private static final double NANOS_PER_MILLI = 1e6;

    private long wall;
    private long waiting;
    private long cpu;

    void start() {
        cpu -= ProcessClock.nanos();
        wall -= System.nanoTime();
    }

    void stop() {
        wall += System.nanoTime();
        cpu += ProcessClock.nanos();
    }

    void finishAndStop() {
        finishAndStop(GL11C::glFinish);
    }

    void finishAndStop(Runnable finish) {
        waiting -= System.nanoTime();
        finish.run();
        waiting += System.nanoTime();
        stop();
    }

    void time(Runnable work) {
        start();
        work.run();
        stop();
    }

    /** The sum since the last call. */
    FrameTime take() {
        FrameTime time =
                new FrameTime(wall / NANOS_PER_MILLI, (wall - waiting) / NANOS_PER_MILLI, cpu / NANOS_PER_MILLI);
        wall = 0;
        waiting = 0;
        cpu = 0;
        return time;
    }
}

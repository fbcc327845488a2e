package dev.ferrolux.shim.guard;

import dev.ferrolux.shim.Feature;
import dev.ferrolux.shim.Log;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A step in which native code can end the process. If it does, later launches leave the step's feature off. */
public enum Hazard {
    LOAD_LIBRARY(Feature.LIGHTS, "loading the native library"),
    COMPILE_LIGHTS(Feature.LIGHTS, "compiling the shaders of lights"),
    DRAW_LIGHTS(Feature.LIGHTS, "drawing the first lights"),
    COMPILE_EFFECTS(Feature.EFFECTS, "compiling the shaders of effects"),
    DRAW_EFFECTS(Feature.EFFECTS, "drawing a type of effect for the first time"),
    COMPILE_MATERIAL(Feature.TOOLBOX, "compiling another mod's shader"),
    DRAW_MATERIAL(Feature.TOOLBOX, "drawing with another mod's shader for the first time");

    /** A driver works on a frame's commands after the frame has ended, with up to two more in flight. */
    private static final int FRAMES_AT_RISK = 4;

    private static final Hazard[] ALL = values();

    /** Null while nothing is guarded. */
    private static volatile CrashMarkers markers;

    private final Feature feature;
    private final String activity;
    private Closeable marker;
    private int framesLeft;

    Hazard(Feature feature, String activity) {
        this.feature = feature;
        this.activity = activity;
    }

    /** Turns off what ended an earlier launch, and guards this one. */
    public static void guardIn(Path folder) {
        markers = new CrashMarkers(folder.toAbsolutePath().normalize());
        try {
            for (Hazard hazard : ALL) {
                hazard.avoidIfFatal();
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** For the render thread. */
    public static void frameStarted() {
        for (Hazard hazard : ALL) {
            if (hazard.framesLeft > 0 && --hazard.framesLeft == 0) {
                hazard.leave();
            }
        }
    }

    public void run(Runnable step) {
        enter();
        try {
            step.run();
        } finally {
            leave();
        }
    }

    /** Guards this frame until the GPU is done with it. For the render thread. */
    public void coverFrame() {
        enter();
        framesLeft = FRAMES_AT_RISK;
    }

    private void avoidIfFatal() throws IOException {
        List<Path> left = markers.abandoned(fileName());
        if (!left.isEmpty()) {
            feature.turnOff("the game once died while " + activity + ". To try again, delete the folder "
                    + markers.folder() + " and restart");
        }
    }

    private void enter() {
        CrashMarkers guard = markers;
        try {
            if (guard != null && marker == null) {
                marker = guard.place(fileName(), "The game ended while Ferrolux was " + activity + ".\n");
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    private void leave() {
        Closeable placed = marker;
        marker = null;
        try {
            if (placed != null) {
                placed.close();
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    private String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void giveUp(IOException cause) {
        markers = null;
        Log.problem("Ferrolux cannot keep a record of crashes, so it will not avoid one: " + Log.oneLine(cause));
    }
}

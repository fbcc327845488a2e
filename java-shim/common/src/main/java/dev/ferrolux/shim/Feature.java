package dev.ferrolux.shim;

import java.util.concurrent.atomic.AtomicReference;

/** A part of the mod that can fail alone. Its first failure turns it off for good and logs one line. */
public final class Feature {
    /** Effects run on the same engine, so they go with it. */
    public static final Feature LIGHTS = new Feature("dynamic lights and effects");

    public static final Feature ENTITY_SHADOWS = new Feature("entity shadows");
    public static final Feature BLOCK_UPDATES = new Feature("instant block updates");
    public static final Feature LIVE_VIEW = new Feature("the F8 view");
    public static final Feature PACK_LIGHTS = new Feature("lights from resource packs");
    public static final Feature EFFECTS = new Feature("effects");
    public static final Feature TOOLBOX = new Feature("the render toolbox");
    public static final Feature SERVER_EFFECTS = new Feature("/vfx and effects from servers");
    public static final Feature CLIENT_COMMAND = new Feature("/vfxclient");
    public static final Feature STATUS = new Feature("/ferrolux status");

    private final String name;
    private final AtomicReference<String> failure = new AtomicReference<>();

    public Feature(String name) {
        this.name = name;
    }

    public boolean isOn() {
        return failure.get() == null;
    }

    /** The line that was logged, or null while the feature is on. */
    public String failure() {
        return failure.get();
    }

    /** Runs a step while the feature is on. A fault in it turns the feature off, and goes no further. */
    public void run(Runnable step) {
        try {
            if (isOn()) {
                step.run();
            }
        } catch (RuntimeException | LinkageError e) {
            turnOff(e);
        }
    }

    public void turnOff(String cause) {
        String line = "Ferrolux turned off " + name + ": " + Log.oneLine(cause);
        if (failure.compareAndSet(null, line)) {
            Log.failure(line);
        }
    }

    public void turnOff(Throwable cause) {
        turnOff(cause.toString());
        Log.LOGGER.debug("Stack trace", cause);
    }
}

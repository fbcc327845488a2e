package dev.ferrolux.shim.config;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** The settings in force. The config file and the API both change them, and the later change wins. */
public final class LiveSettings {
    private final AtomicReference<Settings> current = new AtomicReference<>(Settings.DEFAULT);

    public Settings get() {
        return current.get();
    }

    public void update(UnaryOperator<Settings> change) {
        current.updateAndGet(change);
    }
}

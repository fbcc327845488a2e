package dev.ferrolux.shim.config;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;

/** The settings in force. The config file and the API both change them, and the later change wins. */
public final class LiveSettings {
    private final AtomicReference<Settings> current = new AtomicReference<>(Settings.DEFAULT);
    private volatile ConfigFile file;

    public Settings get() {
        return current.get();
    }

    public void update(UnaryOperator<Settings> change) {
        current.updateAndGet(change);
    }

    /** Writes one line of the config file, for the next start. */
    public void save(String key, String value) throws IOException {
        file.save(key, value);
    }

    void keepIn(ConfigFile config) {
        file = config;
    }
}

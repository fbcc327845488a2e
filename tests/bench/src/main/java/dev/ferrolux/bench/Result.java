package dev.ferrolux.bench;

import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.scene.Scene;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One scene's figures, for the methods that ran. */
record Result(Scene scene, Backend backend, int ticks, Map<Method, Figures> methods) {
    static String nameOf(Scene scene) {
        return scene.file().getFileName().toString().replaceFirst("(?i)\\.json$", "");
    }

    String backendName() {
        return backend.name().toLowerCase(Locale.ROOT);
    }

    /** The faster of the two baselines over Ferrolux; null unless Ferrolux and one of them ran. */
    Double ratio(Column time, Method loop, Method proxy) {
        Double ours = time.of(methods.get(Method.FERROLUX));
        return Stream.of(loop, proxy)
                .map(method -> time.of(methods.get(method)))
                .filter(Objects::nonNull)
                .min(Double::compare)
                .map(faster -> ours == null ? null : faster / ours)
                .orElse(null);
    }
}

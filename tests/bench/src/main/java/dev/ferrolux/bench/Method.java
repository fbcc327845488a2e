package dev.ferrolux.bench;

import java.util.List;
import java.util.Locale;

/** A way of lighting the frame. */
public enum Method {
    FERROLUX,
    LOOP,
    PROXY,
    LOOP_ADDITIVE,
    PROXY_ADDITIVE;

    static final List<Method> USUAL = List.of(FERROLUX, LOOP, PROXY);

    /** Whether it adds a flat wash in place of Ferrolux's albedo estimate and blend. */
    public boolean isAdditive() {
        return this == LOOP_ADDITIVE || this == PROXY_ADDITIVE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

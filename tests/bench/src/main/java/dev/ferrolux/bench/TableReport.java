package dev.ferrolux.bench;

import dev.ferrolux.sandbox.scene.Scene;
import java.util.Formatter;
import java.util.Locale;

/** A result as a table for people. */
final class TableReport {
    private TableReport() {}

    static String of(Result result) {
        Formatter text = new Formatter(Locale.ROOT);
        Scene scene = result.scene();
        text.format(
                "%s: %d x %d, lights: %d, ticks: %d, back end: %s%n%-14s",
                Result.nameOf(scene),
                scene.width(),
                scene.height(),
                scene.lights().size(),
                result.ticks(),
                result.backendName(),
                "");
        for (Column column : Column.values()) {
            text.format("%10s", column.heading);
        }
        result.methods().forEach((method, figures) -> {
            text.format("%n%-14s", method);
            for (Column column : Column.values()) {
                Double value = column.of(figures);
                if (value == null) {
                    text.format("%10s", "-");
                } else {
                    text.format("%10.2f", column == Column.BAD_PIXELS ? 100 * value : value);
                }
            }
        });
        addRatios(text, "faster baseline", result, Method.LOOP, Method.PROXY);
        addRatios(text, "faster additive baseline", result, Method.LOOP_ADDITIVE, Method.PROXY_ADDITIVE);
        return text.format("%n").toString();
    }

    private static void addRatios(Formatter text, String against, Result result, Method loop, Method proxy) {
        Double wall = result.ratio(Column.MS, loop, proxy);
        if (wall != null) {
            text.format(
                    "%n%s / Ferrolux: %.2f (%.2f by CPU time)",
                    against, wall, result.ratio(Column.CPU_MS, loop, proxy));
        }
    }
}

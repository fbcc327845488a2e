package dev.ferrolux.bench;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** A result as one line of JSON. Its first six keys are always there, null if not measured. */
final class JsonReport {
    private static final MathContext DIGITS = new MathContext(4);

    private JsonReport() {}

    static String of(Result result) {
        JsonObject json = new JsonObject();
        json.addProperty("scene", Result.nameOf(result.scene()));
        for (Method method : Method.USUAL) {
            json.addProperty(method + "_ms", round(Column.MS.of(result.methods().get(method))));
        }
        Figures ours = result.methods().get(Method.FERROLUX);
        json.addProperty("mean_error", round(Column.MEAN_ERROR.of(ours)));
        json.addProperty("bad_pixels", round(Column.BAD_PIXELS.of(ours)));
        json.addProperty("ratio", round(result.ratio(Column.MS, Method.LOOP, Method.PROXY)));
        json.addProperty("ticks", result.ticks());
        json.addProperty("backend", result.backendName());
        result.methods().forEach((method, figures) -> {
            for (Column column : Column.values()) {
                Double value = column.of(figures);
                if (value != null) {
                    json.addProperty(method + "_" + column.name().toLowerCase(Locale.ROOT), round(value));
                }
            }
        });
        return json.toString();
    }

    private static Double round(Double value) {
        return value == null ? null : new BigDecimal(value, DIGITS).doubleValue();
    }
}

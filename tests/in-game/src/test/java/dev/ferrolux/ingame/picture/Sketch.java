package dev.ferrolux.ingame.picture;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Locale;

/** A scene file in the making, at midnight unless it says otherwise. Pieces are JSON members in which keys need no quotes. */
final class Sketch {
    static final String SHADOWS = "shadows: {mode: 'world'}";

    private final JsonObject scene = new JsonObject();

    Sketch(double x, double y, double z, String camera) {
        with("day_time: 18000");
        scene.add("camera", placed(x, y, z, camera));
    }

    Sketch with(String members) {
        scene.asMap().putAll(parse(members).asMap());
        return this;
    }

    Sketch fill(int x0, int y0, int z0, int x1, int y1, int z1, String block) {
        return append(
                "fill",
                parse(text("from: [%d, %d, %d], to: [%d, %d, %d], block: '%s'", x0, y0, z0, x1, y1, z1, block)));
    }

    Sketch block(int x, int y, int z, String block) {
        return fill(x, y, z, x, y, z, block);
    }

    /** Air in the given cells, with a wall all round that keeps the sky's light out. */
    Sketch room(int x0, int y0, int z0, int x1, int y1, int z1, String wall) {
        return fill(x0 - 1, y0 - 1, z0 - 1, x1 + 1, y1 + 1, z1 + 1, wall).fill(x0, y0, z0, x1, y1, z1, "air");
    }

    Sketch light(double x, double y, double z, String members) {
        return append("lights", placed(x, y, z, members));
    }

    Sketch entity(double x, double y, double z, double width, double height) {
        return append("entities", placed(x, y, z, text("type: 'zombie', size: [%s, %s]", width, height)));
    }

    static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    @Override
    public String toString() {
        return scene.toString();
    }

    private Sketch append(String key, JsonObject entry) {
        scene.asMap()
                .computeIfAbsent(key, absent -> new JsonArray())
                .getAsJsonArray()
                .add(entry);
        return this;
    }

    private static JsonObject placed(double x, double y, double z, String members) {
        JsonObject object = parse(members);
        object.add("pos", new Gson().toJsonTree(new double[] {x, y, z}));
        return object;
    }

    private static JsonObject parse(String members) {
        return JsonParser.parseString("{" + members + "}").getAsJsonObject();
    }
}

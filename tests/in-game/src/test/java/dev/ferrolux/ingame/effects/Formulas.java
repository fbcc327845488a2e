package dev.ferrolux.ingame.effects;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * The format's maths for patterns, written out step by step in doubles. It shares nothing with the product.
 *
 * @param texture the image that the pattern names, or null
 * @param time on the timeline, after any fade; also the age
 */
record Formulas(JsonObject effect, BufferedImage texture, double time) {
    private static final double EPSILON = 1e-4;

    static Formulas of(String effect) {
        return new Formulas(Pack.json(effect), null, 0);
    }

    static Vector4d nothing() {
        return new Vector4d(0, 0, 0, 0);
    }

    static Vector3d direction(double yaw, double pitch) {
        double y = Math.toRadians(yaw);
        double p = Math.toRadians(pitch);
        return new Vector3d(-Math.sin(y) * Math.cos(p), -Math.sin(p), Math.cos(y) * Math.cos(p));
    }

    static double saturate(double value) {
        return Math.clamp(value, 0, 1);
    }

    static double smooth(double from, double to, double value) {
        double h = saturate((value - from) / (to - from));
        return h * h * (3 - 2 * h);
    }

    /** Knows constants, linear keyframes, and linear start and end. */
    double param(String name, double fallback) {
        JsonElement form =
                effect.has("params") ? effect.getAsJsonObject("params").get(name) : null;
        if (form == null || form.isJsonPrimitive()) {
            return form == null ? fallback : form.getAsDouble();
        }
        JsonObject object = form.getAsJsonObject();
        if (object.has("start")) {
            double start = number(object, "start", 0);
            return start + (number(object, "end", 0) - start) * saturate(time / number(effect, "duration", 40));
        }
        List<JsonObject> keys = object.getAsJsonArray("keyframes").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
        int next = Math.clamp(
                keys.stream().filter(key -> number(key, "time", 0) <= time).count(), 1, keys.size() - 1);
        JsonObject a = keys.get(next - 1);
        JsonObject b = keys.get(next);
        double share = saturate((time - number(a, "time", 0)) / (number(b, "time", 0) - number(a, "time", 0)));
        return number(a, "value", 0) + share * (number(b, "value", 0) - number(a, "value", 0));
    }

    Vector4d sky(Vector3d ray) {
        return sky(ray, 0);
    }

    /** @param angle of the anchor's body, in radians */
    Vector4d sky(Vector3d ray, double angle) {
        String anchor = text(effect, "anchor", "dome");
        double yaw = param("anchor_yaw", 0);
        double pitch = param("anchor_pitch", 0);
        Vector3d d = turned(ray);
        if (anchor.equals("stars")) {
            d = new Vector3d(
                    d.z, d.y * Math.cos(angle) - d.x * Math.sin(angle), -d.y * Math.sin(angle) - d.x * Math.cos(angle));
        } else if (!anchor.equals("dome")) {
            d = ray;
            yaw = Math.toDegrees(Math.atan2(Math.sin(angle), 0));
            pitch = -Math.toDegrees(Math.asin(Math.cos(angle)));
        }
        boolean fills = effect.has("params")
                && text(effect.getAsJsonObject("params"), "sky_mode", "patch").equals("fill");
        if (!fills) {
            return d.dot(direction(yaw, pitch)) <= 0.001 ? nothing() : paint(warped(patchCell(d, yaw, pitch)), true);
        }
        Vector3d weights = chartWeights(d);
        Vector2d[] charts = {new Vector2d(d.z, d.y), new Vector2d(d.x, d.z), new Vector2d(d.x, d.y)};
        Vector4d sum = nothing();
        for (int chart = 0; chart < charts.length; chart++) {
            sum.add(paint(warped(charts[chart].div(scale()).add(yaw / 90, pitch / 90)), false)
                    .mul(weights.get(chart)));
        }
        return sum;
    }

    /** With {@code dome_rotation} applied. */
    Vector3d turned(Vector3d d) {
        double rho = Math.toRadians(param("dome_rotation", 0));
        return new Vector3d(d.x * Math.cos(rho) - d.z * Math.sin(rho), d.y, d.x * Math.sin(rho) + d.z * Math.cos(rho));
    }

    Vector2d patchCell(Vector3d d, double yaw, double pitch) {
        double y = Math.toRadians(yaw);
        double p = Math.toRadians(pitch);
        double u = d.dot(-Math.cos(y), 0, -Math.sin(y));
        double v = d.dot(Math.sin(y) * Math.sin(p), -Math.cos(p), -Math.cos(y) * Math.sin(p));
        return new Vector2d(u, v).div(d.dot(direction(yaw, pitch)) * scale());
    }

    static Vector3d chartWeights(Vector3d d) {
        Vector3d powers = new Vector3d(Math.pow(d.x, 8), Math.pow(d.y, 8), Math.pow(d.z, 8));
        return powers.div(powers.x + powers.y + powers.z);
    }

    Vector2d warped(Vector2d c) {
        double psi = c.x + c.y;
        return new Vector2d(Math.sin(0.7 * psi + 0.05 * time), Math.cos(0.7 * psi - 0.05 * time))
                .mul(param("distort", 0))
                .add(c);
    }

    /** @param oneCell true on a patch, where {@code repeat} divides the cell round the anchor and ends with it */
    Vector4d paint(Vector2d c, boolean oneCell) {
        JsonObject pattern = effect.getAsJsonObject("pattern");
        double turn = Math.toRadians(param("rotation", number(pattern, "rotation", 0)));
        Vector2d q =
                new Vector2d(c.x * Math.cos(turn) + c.y * Math.sin(turn), -c.x * Math.sin(turn) + c.y * Math.cos(turn));
        Vector2d repeat = pair(pattern, "repeat");
        boolean tiled = repeat.x > 1 || repeat.y > 1;
        if (tiled) {
            if (oneCell && Math.max(Math.abs(q.x), Math.abs(q.y)) > 0.5) {
                return nothing();
            }
            q.add(oneCell ? 0.5 : 0, oneCell ? 0.5 : 0).mul(repeat);
            q.sub(Math.floor(q.x) + 0.5, Math.floor(q.y) + 0.5);
        }
        double softness = Math.max(number(pattern, "softness", 0.01), EPSILON);
        double coverage =
                texture == null || pattern.has("figure") ? 1 - smooth(-softness, softness, distance(pattern, q)) : 1;
        Vector4d colour = new Vector4d(param("color_r", 1), param("color_g", 1), param("color_b", 1), 1);
        if (texture != null) {
            JsonObject keys = pattern.getAsJsonObject("texture");
            Vector4d texel = texel(keys, q);
            coverage *= 1 - saturate((Math.max(Math.abs(q.x), Math.abs(q.y)) - 0.5) / softness);
            coverage *= switch (text(keys, "channel", "alpha")) {
                case "alpha" -> texel.w;
                case "luminance" -> texel.dot(0.2126, 0.7152, 0.0722, 0);
                default -> texel.get("rgb".indexOf(text(keys, "channel", "")));
            };
            colour = new Vector4d(1, 1, 1, 1)
                    .lerp(colour, saturate(param("texture_tint", 0)))
                    .mul(new Vector4d(texel.x, texel.y, texel.z, 1));
        }
        return colour.mul(coverage * saturate(param("opacity", 1)));
    }

    private double scale() {
        return Math.clamp(param("tile_scale", 1), 0.01, 4);
    }

    private double distance(JsonObject pattern, Vector2d q) {
        double radius = number(pattern, "radius", 0.35);
        double distance = switch (text(pattern, "figure", "circle")) {
            case "ellipse" -> {
                double a = number(pattern, "radius_x", 0.35);
                double b = number(pattern, "radius_y", 0.35);
                yield (Math.hypot(q.x / a, q.y / b) - 1) * Math.min(a, b);
            }
            case "rect" -> {
                double k = number(pattern, "corner_radius", 0);
                double gx = Math.abs(q.x) - number(pattern, "half_width", 0.25) + k;
                double gy = Math.abs(q.y) - number(pattern, "half_height", 0.25) + k;
                yield Math.hypot(Math.max(gx, 0), Math.max(gy, 0)) + Math.min(Math.max(gx, gy), 0) - k;
            }
            case "polygon" -> {
                double phi = Math.atan2(q.y, q.x);
                double beta = Math.TAU / number(pattern, "sides", 6);
                yield q.length() * Math.cos(phi - beta * Math.round(phi / beta)) - radius;
            }
            default -> q.length() - radius;
        };
        double width = param("line_width", number(pattern, "stroke_width", 0.05));
        return text(pattern, "fill", "solid").equals("stroke")
                ? Math.abs(distance) - Math.max(width, EPSILON) / 2
                : distance;
    }

    private Vector4d texel(JsonObject keys, Vector2d q) {
        Vector2d sheet = pair(keys, "sheet");
        double u = saturate(q.x + 0.5);
        double v = saturate(q.y + 0.5);
        double aspect = texture.getWidth() / sheet.x / (texture.getHeight() / sheet.y);
        if (text(keys, "aspect", "preserve").equals("preserve")) {
            v = aspect >= 1 ? 0.5 + aspect * (v - 0.5) : v;
            u = aspect < 1 ? 0.5 + (u - 0.5) / aspect : u;
        }
        int frame = Math.floorMod(Math.round(param("frame", 0)), (int) (sheet.x * sheet.y));
        int argb = texture.getRGB(
                texelIndex(u, frame % (int) sheet.x, sheet.x, texture.getWidth()),
                texelIndex(v, frame / (int) sheet.x, sheet.y, texture.getHeight()));
        return new Vector4d(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24).div(255);
    }

    private static int texelIndex(double place, int cell, double cells, int texels) {
        double inset = Math.min(cells / (2 * texels), 0.49);
        return (int) ((inset + (1 - 2 * inset) * saturate(place) + cell) / cells * texels);
    }

    private static Vector2d pair(JsonObject object, String key) {
        JsonArray pair = object.getAsJsonArray(key);
        return pair == null
                ? new Vector2d(1, 1)
                : new Vector2d(pair.get(0).getAsInt(), pair.get(1).getAsInt());
    }

    private static double number(JsonObject object, String key, double fallback) {
        return object.has(key) ? object.get(key).getAsDouble() : fallback;
    }

    private static String text(JsonObject object, String key, String fallback) {
        return object.has(key) ? object.get(key).getAsString() : fallback;
    }
}

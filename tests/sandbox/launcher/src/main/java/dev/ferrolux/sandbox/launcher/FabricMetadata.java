package dev.ferrolux.sandbox.launcher;

import static dev.ferrolux.sandbox.launcher.Metadata.required;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.ferrolux.sandbox.loader.EntryPoint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;

final class FabricMetadata implements Metadata {
    @Override
    public String path() {
        return "fabric.mod.json";
    }

    @Override
    public Optional<ModFile> parse(String text, ZipFile jar, Side side) {
        JsonObject root = JsonParser.parseString(text).getAsJsonObject();
        if (required(root.get("schemaVersion"), "schemaVersion").getAsInt() != 1) {
            throw new IllegalArgumentException("\"schemaVersion\" must be 1");
        }
        if (!appliesTo(root, side)) {
            return Optional.empty();
        }
        String id = required(root.get("id"), "id").getAsString();
        String version = required(root.get("version"), "version").getAsString();

        List<EntryPoint> entryPoints = new ArrayList<>();
        JsonObject byKey = object(root, "entrypoints");
        list(byKey.get("main")).forEach(it -> entryPoints.add(new EntryPoint(id, name(it, "value"), false)));
        if (side == Side.CLIENT) {
            list(byKey.get("client")).forEach(it -> entryPoints.add(new EntryPoint(id, name(it, "value"), true)));
        }
        List<String> mixinConfigs = list(root.get("mixins")).stream()
                .filter(it -> !it.isJsonObject() || appliesTo(it.getAsJsonObject(), side))
                .map(it -> name(it, "config"))
                .toList();
        List<ModFile.Requirement> requirements = object(root, "depends").entrySet().stream()
                .map(entry -> requirement(entry.getKey(), list(entry.getValue())))
                .toList();
        return Optional.of(new ModFile(id, version, entryPoints, mixinConfigs, requirements));
    }

    @Override
    public List<String> nestedJars(ZipFile jar) throws IOException {
        return Metadata.listedJars(jar, path(), "file");
    }

    private static ModFile.Requirement requirement(String modId, List<JsonElement> alternatives) {
        List<String> ranges =
                alternatives.stream().map(JsonElement::getAsString).toList();
        return new ModFile.Requirement(
                modId,
                String.join(" or ", ranges),
                version -> ranges.stream().anyMatch(range -> FabricRange.contains(range, version)));
    }

    private static boolean appliesTo(JsonObject owner, Side side) {
        String environment = owner.has("environment") ? owner.get("environment").getAsString() : "*";
        return environment.equals("*") || environment.equalsIgnoreCase(side.name());
    }

    /** Entry points and mixin configs are a string, or an object that holds that string under {@code key}. */
    private static String name(JsonElement element, String key) {
        return (element.isJsonObject() ? required(element.getAsJsonObject().get(key), key) : element).getAsString();
    }

    private static JsonObject object(JsonObject owner, String key) {
        return owner.has(key) ? owner.getAsJsonObject(key) : new JsonObject();
    }

    private static List<JsonElement> list(JsonElement element) {
        if (element == null) {
            return List.of();
        }
        return element.isJsonArray() ? element.getAsJsonArray().asList() : List.of(element);
    }
}

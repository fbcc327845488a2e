package dev.ferrolux.shim.effects;

import dev.ferrolux.shim.Log;
import dev.ferrolux.shim.jni.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.minecraft.resources.FileToIdConverter;
import net.minecraft.server.packs.resources.ResourceManager;

/** The text of effect and curve files, by id. */
public record PackFiles(Map<String, String> effects, Map<String, String> curves) {
    /** In JSON, as an escape. */
    private static final int MOST_BYTES_PER_CHAR = 6;

    /** From datapacks or resource packs, whichever the manager holds. */
    public static PackFiles read(ResourceManager resources) {
        return new PackFiles(readFolder(resources, "vfx"), readFolder(resources, "vfx_curves"));
    }

    /** The text of each JSON file under a folder, by id. */
    public static Map<String, String> readFolder(ResourceManager resources, String folder) {
        FileToIdConverter files = FileToIdConverter.json(folder);
        Map<String, String> texts = new TreeMap<>();
        // One byte past the limit is enough to have a file refused.
        byte[] buffer = new byte[Wire.Effects.FILE_BYTES + 1];
        files.listMatchingResources(resources).forEach((file, resource) -> {
            try (InputStream in = resource.open()) {
                int length = in.readNBytes(buffer, 0, buffer.length);
                texts.put(files.fileToId(file).toString(), new String(buffer, 0, length, StandardCharsets.UTF_8));
            } catch (IOException e) {
                Log.LOGGER.warn("Ferrolux: {} cannot be read: {}", file, Log.oneLine(e));
            }
        });
        return texts;
    }

    /** With the files of {@code winner} added. */
    public PackFiles under(PackFiles winner) {
        PackFiles both = new PackFiles(new TreeMap<>(effects), new TreeMap<>(curves));
        both.effects.putAll(winner.effects);
        both.curves.putAll(winner.curves);
        return both;
    }

    public PackFiles without(List<Catalog.Failure> failures) {
        PackFiles rest = new PackFiles(new TreeMap<>(effects), new TreeMap<>(curves));
        failures.forEach(failure -> (failure.isCurve() ? rest.curves : rest.effects).remove(failure.id()));
        return rest;
    }

    public Message message() {
        return message(false);
    }

    /** The same in parts that each fit a packet. They take effect together. */
    public List<Message> split() {
        List<Message> messages = new ArrayList<>();
        PackFiles part = new PackFiles(new TreeMap<>(), new TreeMap<>());
        int partBytes = 0;
        for (Map<String, String> texts : List.of(curves, effects)) {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                int bytes = MOST_BYTES_PER_CHAR
                        * (file.getKey().length() + file.getValue().length() + 1);
                if (partBytes + bytes > EffectsPayload.MAX_MESSAGE_BYTES) {
                    messages.add(part.message(true));
                    part = new PackFiles(new TreeMap<>(), new TreeMap<>());
                    partBytes = 0;
                }
                (texts == curves ? part.curves : part.effects).put(file.getKey(), file.getValue());
                partBytes += bytes;
            }
        }
        messages.add(part.message(false));
        return messages;
    }

    private Message message(boolean more) {
        return Message.of(Message.Verb.FILES, Json.object("effects", effects, "curves", curves, "more", more));
    }
}

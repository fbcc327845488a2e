package dev.ferrolux.sandbox.scene;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Reads a file as strict JSON. A key that is given twice is an error, where Gson would silently keep the last. */
final class JsonFile {
    /** Room for the most lights that a scene may have, generously laid out. */
    private static final int MAX_BYTES = 16 << 20;
    /** A scene goes four deep. */
    private static final int MAX_DEPTH = 16;

    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");

    private JsonFile() {}

    static Node read(Path file) {
        String text = text(file);
        if (text.isBlank()) {
            throw new SceneException(file, "", "the file is empty");
        }
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        try {
            JsonElement root = value(file, reader, 0);
            // Throws if anything follows.
            reader.peek();
            return new Node(file, "", root);
        } catch (IOException | JsonParseException e) {
            String place = PLACE.matcher(reader.toString())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group();
            throw new SceneException(
                    file,
                    key(reader),
                    "not valid JSON near " + place + " (comments and trailing commas are not allowed)");
        }
    }

    private static String text(Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new SceneException(file, "", "the file is larger than " + (MAX_BYTES >> 20) + " MiB");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (NoSuchFileException e) {
            throw new SceneException(file, "", "there is no such file");
        } catch (CharacterCodingException e) {
            throw new SceneException(file, "", "the file is not UTF-8 text; save it as UTF-8");
        } catch (IOException e) {
            throw new SceneException(file, "", "the file cannot be read: " + e.getMessage());
        }
    }

    private static JsonElement value(Path file, JsonReader reader, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new SceneException(file, key(reader), "is nested more than " + MAX_DEPTH + " deep");
        }
        switch (reader.peek()) {
            case BEGIN_OBJECT -> {
                JsonObject object = new JsonObject();
                reader.beginObject();
                while (reader.hasNext()) {
                    String name = reader.nextName();
                    if (object.has(name)) {
                        throw new SceneException(file, key(reader), "is given twice");
                    }
                    object.add(name, value(file, reader, depth + 1));
                }
                reader.endObject();
                return object;
            }
            case BEGIN_ARRAY -> {
                JsonArray array = new JsonArray();
                reader.beginArray();
                while (reader.hasNext()) {
                    array.add(value(file, reader, depth + 1));
                }
                reader.endArray();
                return array;
            }
            default -> {
                return JsonParser.parseReader(reader);
            }
        }
    }

    private static String key(JsonReader reader) {
        return reader.getPath().replaceAll("^\\$\\.?|\\.$", "");
    }
}

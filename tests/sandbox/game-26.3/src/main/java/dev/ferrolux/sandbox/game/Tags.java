package dev.ferrolux.sandbox.game;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.minecraft.resources.FileToIdConverter;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.Resource;
import net.minecraft.server.packs.resources.ResourceManager;
import org.slf4j.LoggerFactory;

/** The tags of the latest server's datapacks. The game's own are not among them. */
public final class Tags {
    /** A value is an id, or a tag's id after {@code #}. */
    private record Member(String registry, String value) {}

    private static Map<Member, List<String>> listedIn = Map.of();

    private Tags() {}

    public static void load(ResourceManager data) {
        Map<Member, List<String>> tags = new HashMap<>();
        for (String registry : List.of("block", "item", "entity_type")) {
            FileToIdConverter files = FileToIdConverter.json("tags/" + registry);
            files.listMatchingResources(data).forEach((file, resource) -> {
                for (String value : valuesOf(file, resource)) {
                    tags.computeIfAbsent(new Member(registry, value), member -> new ArrayList<>())
                            .add(files.fileToId(file).toString());
                }
            });
        }
        listedIn = tags;
    }

    public static Stream<String> of(String registry, String id) {
        Set<String> found = new HashSet<>();
        collect(new Member(registry, id), found);
        return found.stream();
    }

    private static void collect(Member member, Set<String> found) {
        for (String tag : listedIn.getOrDefault(member, List.of())) {
            if (found.add(tag)) {
                collect(new Member(member.registry, "#" + tag), found);
            }
        }
    }

    private static List<String> valuesOf(Identifier file, Resource resource) {
        try (InputStream in = resource.open()) {
            JsonElement tag = JsonParser.parseString(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            return tag.getAsJsonObject().getAsJsonArray("values").asList().stream()
                    .map(value -> value.isJsonObject() ? value.getAsJsonObject().get("id") : value)
                    .map(JsonElement::getAsString)
                    .map(value -> (value.startsWith("#") ? "#" : "") + Identifier.parse(value.replace("#", "")))
                    .toList();
        } catch (IOException | RuntimeException e) {
            LoggerFactory.getLogger("minecraft").warn("the tag {} is ignored: {}", file, e.toString());
            return List.of();
        }
    }
}

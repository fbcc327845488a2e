package net.minecraft.resources;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.server.packs.resources.Resource;
import net.minecraft.server.packs.resources.ResourceManager;

public record FileToIdConverter(String prefix, String extension) {
    public static FileToIdConverter json(String folder) {
        return new FileToIdConverter(folder, ".json");
    }

    public Identifier fileToId(Identifier file) {
        return file.withPath(
                file.getPath().substring(prefix.length() + 1, file.getPath().length() - extension.length()));
    }

    public Map<Identifier, Resource> listMatchingResources(ResourceManager manager) {
        Map<Identifier, Resource> found = new HashMap<>(manager.all());
        found.keySet()
                .removeIf(file -> !file.getPath().startsWith(prefix + "/")
                        || !file.getPath().endsWith(extension));
        return found;
    }
}

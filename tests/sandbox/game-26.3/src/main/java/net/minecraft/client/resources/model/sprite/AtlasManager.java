package net.minecraft.client.resources.model.sprite;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.client.renderer.texture.TextureAtlas;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.ResourceManager;

public class AtlasManager {
    /** What the ids of each atlas's sprites begin with. */
    private static final Map<String, String> FOLDERS =
            Map.of("minecraft:blocks", "block/", "minecraft:items", "item/", "minecraft:particles", "");

    private final ResourceManager resources;
    private final Map<String, TextureAtlas> atlases = new HashMap<>();

    public AtlasManager(ResourceManager resources) {
        this.resources = resources;
    }

    public TextureAtlas getAtlasOrThrow(Identifier id) {
        if (!FOLDERS.containsKey(id.toString())) {
            throw new IllegalArgumentException("no such atlas: " + id);
        }
        return atlases.computeIfAbsent(id.toString(), name -> new TextureAtlas(FOLDERS.get(name), resources));
    }

    public void tick() {
        atlases.values().forEach(TextureAtlas::tick);
    }

    /** As in a reload, the textures are deleted and the sprites get new places. */
    public void clear() {
        atlases.values().forEach(TextureAtlas::close);
        atlases.clear();
    }
}

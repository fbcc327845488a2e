package net.minecraft.client.renderer.texture;

import com.mojang.renderpearl.api.textures.GpuTexture;
import dev.ferrolux.sandbox.game.client.SpriteFrames;
import dev.ferrolux.sandbox.game.client.SpriteSheet;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.ResourceManager;

/** Holds the textures of one folder. Each gets its place when it is first asked for. */
public class TextureAtlas extends AbstractTexture {
    private final String folder;
    private final ResourceManager resources;
    private final SpriteSheet sheet = new SpriteSheet();
    private final Map<Identifier, TextureAtlasSprite> sprites = new HashMap<>();
    private final TextureAtlasSprite missing;
    private int nextX;
    private int rowTop;
    private int rowBottom;

    public TextureAtlas(String folder, ResourceManager resources) {
        this.folder = folder;
        this.resources = resources;
        missing = place(SpriteFrames.missing());
    }

    public TextureAtlasSprite getSprite(Identifier id) {
        return sprites.computeIfAbsent(
                id,
                unknown -> SpriteFrames.find(folder.isEmpty() ? id.withPath("particle/" + id.getPath()) : id, resources)
                        .filter(found -> id.getPath().startsWith(folder))
                        .map(this::place)
                        .orElse(missing));
    }

    public TextureAtlasSprite missingSprite() {
        return missing;
    }

    @Override
    public GpuTexture getTexture() {
        return sheet.texture();
    }

    public void tick() {
        sprites.values().forEach(TextureAtlasSprite::tick);
    }

    public void close() {
        sheet.close();
    }

    private TextureAtlasSprite place(SpriteFrames frames) {
        if (nextX + frames.width() > SpriteSheet.SIZE) {
            nextX = 0;
            rowTop = rowBottom;
        }
        if (frames.width() > SpriteSheet.SIZE || rowTop + frames.height() > SpriteSheet.SIZE) {
            return missing;
        }
        TextureAtlasSprite sprite = new TextureAtlasSprite(sheet, nextX, rowTop, frames);
        nextX += frames.width();
        rowBottom = Math.max(rowBottom, rowTop + frames.height());
        return sprite;
    }
}

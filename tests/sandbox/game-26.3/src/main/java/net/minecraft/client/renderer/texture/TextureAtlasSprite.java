package net.minecraft.client.renderer.texture;

import dev.ferrolux.sandbox.game.client.SpriteFrames;
import dev.ferrolux.sandbox.game.client.SpriteSheet;

public class TextureAtlasSprite {
    private final SpriteSheet sheet;
    private final int x;
    private final int y;
    private final SpriteFrames frames;
    private int shown;

    TextureAtlasSprite(SpriteSheet sheet, int x, int y, SpriteFrames frames) {
        this.sheet = sheet;
        this.x = x;
        this.y = y;
        this.frames = frames;
        sheet.put(x, y, frames.width(), frames.frames().getFirst());
    }

    public float getU0() {
        return (float) x / SpriteSheet.SIZE;
    }

    public float getU1() {
        return (float) (x + frames.width()) / SpriteSheet.SIZE;
    }

    public float getV0() {
        return (float) y / SpriteSheet.SIZE;
    }

    public float getV1() {
        return (float) (y + frames.height()) / SpriteSheet.SIZE;
    }

    void tick() {
        if (frames.frames().size() > 1) {
            shown = (shown + 1) % frames.frames().size();
            sheet.put(x, y, frames.width(), frames.frames().get(shown));
        }
    }
}

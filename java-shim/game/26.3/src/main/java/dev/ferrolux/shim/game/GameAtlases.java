package dev.ferrolux.shim.game;

import com.mojang.renderpearl.api.textures.GpuTexture;
import dev.ferrolux.shim.effects.client.Atlases;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.texture.TextureAtlas;
import net.minecraft.client.renderer.texture.TextureAtlasSprite;
import net.minecraft.resources.Identifier;

record GameAtlases(Textures textures) implements Atlases {
    @Override
    public Atlases.Sprite find(Identifier atlasId, Identifier spriteId) {
        TextureAtlas atlas;
        try {
            atlas = Minecraft.getInstance().getAtlasManager().getAtlasOrThrow(atlasId);
        } catch (IllegalArgumentException unknown) {
            return null;
        }
        TextureAtlasSprite sprite = atlas.getSprite(spriteId);
        GpuTexture texture = atlas.getTexture();
        Textures.Known known = textures.identify(texture);
        return new Atlases.Sprite(
                known.name(),
                known.serial(),
                texture.getMipLevels(),
                new int[] {texture.getWidth(0), texture.getHeight(0)},
                new float[] {sprite.getU0(), sprite.getV0(), sprite.getU1(), sprite.getV1()},
                sprite == atlas.missingSprite());
    }
}

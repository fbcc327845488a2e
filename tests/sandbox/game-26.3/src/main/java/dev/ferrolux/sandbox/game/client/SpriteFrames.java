package dev.ferrolux.sandbox.game.client;

import dev.ferrolux.sandbox.render.texture.Tile;
import dev.ferrolux.sandbox.world.block.Look;
import dev.ferrolux.sandbox.world.block.VoxelState;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.minecraft.resources.Identifier;
import net.minecraft.server.packs.resources.Resource;
import net.minecraft.server.packs.resources.ResourceManager;

/** A sprite's pictures, each as ARGB with the top row first. An animation shows the next one each tick. */
public record SpriteFrames(int width, List<int[]> frames) {
    private static final int PORTAL_FRAMES = 32;

    public static SpriteFrames missing() {
        return paint(1, (x, y, frame) -> x < Tile.SIZE / 2 == y < Tile.SIZE / 2 ? 0xff000000 : 0xfff800f8);
    }

    /** From a resource pack, or else a picture of the stand-in's own for one of the game's blocks. */
    public static Optional<SpriteFrames> find(Identifier sprite, ResourceManager resources) {
        String path = "textures/" + sprite.getPath() + ".png";
        boolean animated =
                resources.getResource(sprite.withPath(path + ".mcmeta")).isPresent();
        return resources
                .getResource(sprite.withPath(path))
                .map(file -> read(file, animated))
                .or(() -> ofBlock(sprite.toString()));
    }

    public int height() {
        return frames.getFirst().length / width;
    }

    private static SpriteFrames read(Resource file, boolean animated) {
        BufferedImage image;
        try (InputStream in = file.open()) {
            image = ImageIO.read(in);
        } catch (IOException e) {
            return null;
        }
        if (image == null) {
            return null;
        }
        int width = image.getWidth();
        int height = animated ? Math.min(width, image.getHeight()) : image.getHeight();
        return new SpriteFrames(
                width,
                IntStream.range(0, image.getHeight() / height)
                        .mapToObj(frame -> image.getRGB(0, frame * height, width, height, null, 0, width))
                        .toList());
    }

    private static Optional<SpriteFrames> ofBlock(String sprite) {
        String prefix = "minecraft:block/";
        if (sprite.equals(prefix + "nether_portal")) {
            return Optional.of(paint(PORTAL_FRAMES, SpriteFrames::portal));
        }
        try {
            Look look = VoxelState.of(sprite.substring(sprite.startsWith(prefix) ? prefix.length() : 0))
                    .type()
                    .look();
            return Optional.of(new SpriteFrames(Tile.SIZE, List.of(new Tile(look, Tile.Part.SIDE).paint())))
                    .filter(found -> sprite.startsWith(prefix));
        } catch (IllegalArgumentException noSuchBlock) {
            return Optional.empty();
        }
    }

    private static int portal(int x, int y, int frame) {
        double turn = Math.TAU / Tile.SIZE;
        double wave =
                0.5 + 0.5 * Math.sin(3 * (Math.cos(x * turn) + Math.cos(y * turn)) + Math.TAU * frame / PORTAL_FRAMES);
        return (int) (150 + 90 * wave) << 24
                | (int) (60 + 110 * wave) << 16
                | (int) (70 * wave * wave) << 8
                | (int) (170 + 80 * wave);
    }

    private interface Brush {
        int texel(int x, int y, int frame);
    }

    private static SpriteFrames paint(int frames, Brush brush) {
        return new SpriteFrames(
                Tile.SIZE,
                IntStream.range(0, frames)
                        .mapToObj(frame -> IntStream.range(0, Tile.SIZE * Tile.SIZE)
                                .map(texel -> brush.texel(texel % Tile.SIZE, texel / Tile.SIZE, frame))
                                .toArray())
                        .toList());
    }
}

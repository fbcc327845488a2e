package dev.ferrolux.ingame.effects;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.ferrolux.sandbox.loader.Installation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** A datapack and resource pack in a new folder, with the namespace {@code t}. */
public record Pack(Path folder) {
    public static Pack empty() {
        try {
            return new Pack(Files.createTempDirectory(Installation.current().gameDir(), "pack-"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** JSON in these tests may use single quotes, or none. */
    public static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }

    /** The effect {@code t:a}. */
    public static Pack of(String effect) {
        return empty().effect("a", effect);
    }

    Pack effect(String name, String json) {
        return text("data/t/vfx/" + name + ".json", json(json).toString());
    }

    public Pack text(String path, String text) {
        return file(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public Pack png(String path, BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file(path, png.toByteArray());
    }

    public Pack file(String path, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.write(folder.resolve(path), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every texel differs from its neighbours, so that a blur or a slip of one shows. */
    public static BufferedImage noise(int width, int height, long seed) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(
                0,
                0,
                width,
                height,
                new Random(seed).ints((long) width * height).toArray(),
                0,
                width);
        return image;
    }
}

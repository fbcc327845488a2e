package dev.ferrolux.sandbox.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** ARGB pixels, top row first. Two pictures are equal if their pixels are. */
public record Picture(int width, int height, int[] argb) {
    public static Picture readPng(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        if (image == null) {
            throw new IOException(file + " is not a PNG file");
        }
        int width = image.getWidth();
        return new Picture(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    }

    public int argb(int x, int y) {
        return argb[y * width + x];
    }

    /** Leaves out alpha, which in the game's frame does not mean transparency. */
    public void writePng(Path file) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, argb);
        try (OutputStream stream = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", stream);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Picture picture && width == picture.width && Arrays.equals(argb, picture.argb);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(argb);
    }
}

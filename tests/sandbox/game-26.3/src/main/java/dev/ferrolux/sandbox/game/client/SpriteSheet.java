package dev.ferrolux.sandbox.game.client;

import static org.lwjgl.opengl.GL33C.*;

import com.mojang.renderpearl.api.GpuFormat;
import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.minecraft.client.Minecraft;

/** The GL texture of an atlas. Sprites touch each other and the rest is green, so that any bleeding shows. */
public final class SpriteSheet {
    public static final int SIZE = 512;

    private static final int MIP_LEVELS = 5;
    private static final int GREEN = 0xff00ff00;
    private static final int[] UNPACKING = {
        GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SWAP_BYTES, GL_UNPACK_ALIGNMENT
    };

    private final int name = glGenTextures();
    private final EngineTexture texture = new EngineTexture(
            Minecraft.getInstance().backstage().vulkan,
            new GlTexture(name, EngineTarget.FULL_USAGE, GpuFormat.RGBA8_UNORM, SIZE, SIZE, MIP_LEVELS));

    public SpriteSheet() {
        int[] texels = new int[SIZE * SIZE];
        Arrays.fill(texels, GREEN);
        bound(() -> {
            for (int level = 0; level < MIP_LEVELS; level++) {
                int side = SIZE >> level;
                glTexImage2D(
                        GL_TEXTURE_2D, level, GL_RGBA8, side, side, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, texels);
            }
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, MIP_LEVELS - 1);
        });
    }

    public GpuTexture texture() {
        return texture.forMods();
    }

    public void put(int x, int y, int width, int[] argb) {
        bound(() -> glTexSubImage2D(
                GL_TEXTURE_2D, 0, x, y, width, argb.length / width, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb));
    }

    public void close() {
        glDeleteTextures(name);
        texture.close();
    }

    /** Sprites are made when a mod first asks, which the game does not do, so this leaves no trace in GL's state. */
    private void bound(Runnable upload) {
        int oldTexture = glGetInteger(GL_TEXTURE_BINDING_2D);
        int oldBuffer = glGetInteger(GL_PIXEL_UNPACK_BUFFER_BINDING);
        int[] oldUnpacking =
                IntStream.of(UNPACKING).map(setting -> glGetInteger(setting)).toArray();
        glBindTexture(GL_TEXTURE_2D, name);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        IntStream.of(UNPACKING).forEach(setting -> glPixelStorei(setting, setting == GL_UNPACK_ALIGNMENT ? 1 : 0));
        upload.run();
        texture.upload();
        IntStream.range(0, UNPACKING.length).forEach(i -> glPixelStorei(UNPACKING[i], oldUnpacking[i]));
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, oldBuffer);
        glBindTexture(GL_TEXTURE_2D, oldTexture);
    }
}

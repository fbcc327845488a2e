package dev.ferrolux.sandbox.game.client;

import static org.lwjgl.opengl.GL45C.*;

import com.mojang.renderpearl.api.textures.GpuTexture;
import com.mojang.renderpearl.backend.opengl.GlTexture;
import com.mojang.renderpearl.backend.vulkan.VulkanDevice;
import com.mojang.renderpearl.backend.vulkan.VulkanGpuTexture;
import dev.ferrolux.sandbox.game.vulkan.Transfers;
import java.nio.IntBuffer;
import java.util.stream.IntStream;

/**
 * A GL texture that the engine draws into. On Vulkan, mods see an image in its place. Texels keep their order, because
 * the game's images too have their bottom row first.
 */
final class EngineTexture {
    private final GlTexture gl;

    /** Both are null on GL. */
    private final VulkanDevice device;

    private final VulkanGpuTexture image;

    EngineTexture(VulkanDevice device, GlTexture gl) {
        this.gl = gl;
        this.device = device;
        image = device == null ? null : new VulkanGpuTexture(device, gl);
    }

    GpuTexture forMods() {
        return image == null ? gl : image;
    }

    /** The engine has drawn into it. */
    void upload() {
        if (image != null) {
            Transfers.upload(device, image, this::readFromGl);
        }
    }

    /** Brings back the colour that mods have drawn. */
    void download() {
        if (image != null) {
            Transfers.download(device, image, texels -> {
                packTightly(GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS);
                glTextureSubImage2D(
                        gl.glId(), 0, 0, 0, gl.getWidth(0), gl.getHeight(0), GL_RGBA, GL_UNSIGNED_BYTE, texels);
            });
        }
    }

    /** Leaves the GL name to its owner. */
    void close() {
        gl.close();
        if (image != null) {
            image.close();
        }
    }

    private void readFromGl(IntBuffer texels) {
        packTightly(GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS);
        switch (gl.getFormat()) {
            case RGBA8_UNORM -> glGetTextureImage(gl.glId(), 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
            case D32_FLOAT, D32_FLOAT_S8_UINT -> glGetTextureImage(gl.glId(), 0, GL_DEPTH_COMPONENT, GL_FLOAT, texels);
            case D24_UNORM_S8_UINT -> {
                glGetTextureImage(gl.glId(), 0, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, texels);
                IntStream.range(0, texels.capacity()).forEach(i -> texels.put(i, texels.get(i) >>> Byte.SIZE));
            }
        }
    }

    private static void packTightly(int... settings) {
        IntStream.of(settings).forEach(name -> glPixelStorei(name, 0));
    }
}

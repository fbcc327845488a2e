package dev.ferrolux.bench.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;

/** A texture with one level, read by {@code texelFetch}. */
public record Texture(int target, int name, long bytes) implements AutoCloseable {
    public enum Format {
        RGBA8(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4),
        RGBA16F(GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8),
        RGBA32F(GL_RGBA32F, GL_RGBA, GL_FLOAT, 16),
        DEPTH32F(GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4),
        R8UI(GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, 1),
        R16UI(GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 2);

        private final int internal;
        private final int layout;
        private final int type;
        private final int bytes;

        Format(int internal, int layout, int type, int bytes) {
            this.internal = internal;
            this.layout = layout;
            this.type = type;
            this.bytes = bytes;
        }

        public int bytes() {
            return bytes;
        }
    }

    public static Texture flat(Format format, int width, int height) {
        return flat(format, width, height, null);
    }

    public static Texture flat(Format format, int width, int height, ByteBuffer texels) {
        Texture texture = create(GL_TEXTURE_2D, (long) format.bytes * width * height);
        glTexImage2D(GL_TEXTURE_2D, 0, format.internal, width, height, 0, format.layout, format.type, texels);
        return texture;
    }

    public static Texture volume(Format format, int width, int height, int depth) {
        int limit = glGetInteger(GL_MAX_3D_TEXTURE_SIZE);
        if (Math.max(width, Math.max(height, depth)) > limit) {
            throw new IllegalArgumentException(
                    "the baselines need a volume of %d x %d x %d cells, and this driver's limit is %d a side; use --only ferrolux"
                            .formatted(width, height, depth, limit));
        }
        Texture texture = create(GL_TEXTURE_3D, (long) format.bytes * width * height * depth);
        glTexImage3D(
                GL_TEXTURE_3D, 0, format.internal, width, height, depth, 0, format.layout, format.type, (ByteBuffer)
                        null);
        return texture;
    }

    /** Makes a sampler object, for reading a texture in another way. */
    public static int sampler(int filter, int wrap) {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
        return sampler;
    }

    /** Replaces a cube of a volume's texels, given with x changing fastest and z slowest. */
    public void uploadCube(Format format, int x, int y, int z, int side, ByteBuffer texels) {
        glBindTexture(target, name);
        glTexSubImage3D(target, 0, x, y, z, side, side, side, format.layout, format.type, texels);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }

    private static Texture create(int target, long bytes) {
        int name = glGenTextures();
        glBindTexture(target, name);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
        return new Texture(target, name, bytes);
    }
}

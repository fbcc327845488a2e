package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import org.joml.Vector3f;

/** The game's colour for each pair of block level (x) and sky level (y), at the darkest brightness setting and with no flicker. */
final class Lightmap implements AutoCloseable {
    private static final int SIZE = 16;
    private static final float BLOCK_FACTOR = 1.4f;
    private static final int BLOCK_TINT = 0xFFD88C;

    private final GlState gl;
    private final int texture;
    private Picture picture;

    Lightmap(GlState gl) {
        this.gl = gl;
        texture = gl.createTexture(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, SIZE, SIZE, 1);
    }

    int texture() {
        return texture;
    }

    Picture picture() {
        return picture;
    }

    void update(Atmosphere atmosphere) {
        int[] texels = new int[SIZE * SIZE];
        Arrays.setAll(texels, texel -> colour(atmosphere, texel % SIZE / 15f, texel / SIZE / 15f));
        picture = new Picture(SIZE, SIZE, texels);
        gl.upload(texture, 0, 0, 0, SIZE, texels);
    }

    @Override
    public void close() {
        gl.deleteTexture(texture);
    }

    private static int colour(Atmosphere atmosphere, float block, float sky) {
        // Block light is warmest at middle levels.
        float fromMiddle = 2 * block - 1;
        Vector3f colour = Colours.between(BLOCK_TINT, 0xFFFFFF, 0.9f * fromMiddle * fromMiddle)
                .mul(BLOCK_FACTOR * brightness(block));
        return Colours.opaqueArgb(
                colour.fma(brightness(sky), atmosphere.skyLight()).add(atmosphere.ambientLight()));
    }

    private static float brightness(float level) {
        return level / (4 - 3 * level);
    }
}

package dev.ferrolux.api.render.client;

import dev.ferrolux.api.render.client.mesh.StaticMesh;

/**
 * Draws into one target with one material. What is bound stays bound for later draws. A draw throws if the shaders need
 * something that is not bound, and does nothing while the material has no shaders that compile.
 */
public interface DrawPass {
    /** Binds a texture with {@link Sampling#LINEAR}. */
    default DrawPass bindTexture(String sampler, TextureView texture) {
        return bindTexture(sampler, texture, Sampling.LINEAR);
    }

    /** Binds a texture to a sampler that the shaders use or the material declares. */
    DrawPass bindTexture(String sampler, TextureView texture, Sampling sampling);

    /** Binds values to a uniform block that the shaders use or the material declares. */
    DrawPass setUniform(String block, UniformSlice values);

    /** Sets a uniform that is in no block; a matrix goes column by column. One that is never set is zero. */
    DrawPass setUniform(String name, float... values);

    /** Draws the three vertices of {@link ShaderMaterial#FULLSCREEN_TRIANGLE}. */
    default void drawFullscreen() {
        draw(3, 1);
    }

    /** Draws vertices that come from no mesh, for a shader that works from {@code gl_VertexID}. */
    void draw(int vertices, int instances);

    /** Draws a mesh, whose format must be the material's. */
    void draw(StaticMesh mesh, int instances);
}

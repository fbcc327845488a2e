package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.sandbox.render.texture.Atlas;
import dev.ferrolux.sandbox.world.block.RenderLayer;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The textures and programs that draw blocks, entities and the hand. */
final class Surfaces implements AutoCloseable {
    private static final int ATLAS_UNIT = 0;
    private static final int LIGHTMAP_UNIT = 2;

    private final GlState gl;
    private final Lightmap lightmap;
    private final Atlas atlas;
    private final int atlasTexture;
    private final int atlasSampler = sampler(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    private final int lightmapSampler = sampler(GL_LINEAR, GL_LINEAR);
    private final Map<RenderLayer, Program> programs = new EnumMap<>(RenderLayer.class);

    Surfaces(GlState gl, Lightmap lightmap) {
        this.gl = gl;
        this.lightmap = lightmap;
        atlasTexture = gl.createTexture(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, Atlas.SIZE, Atlas.SIZE, Atlas.MIP_LEVELS);
        atlas = new Atlas((level, x, y, size, argb) -> gl.upload(atlasTexture, level, x, y, size, argb));
    }

    Atlas atlas() {
        return atlas;
    }

    /**
     * Gets ready to draw a layer, and returns the program, whose {@code offset} places each mesh from the eye. Ask the
     * atlas for no new tile until the drawing is done.
     *
     * @param fog null to draw bare albedo, with no light, shade or fog
     */
    Program begin(RenderLayer layer, Matrix4fc viewProjection, Fog fog) {
        gl.set(GL_DEPTH_TEST, true);
        gl.set(GL_CULL_FACE, true);
        gl.set(GL_BLEND, layer == RenderLayer.TRANSLUCENT);
        if (layer != RenderLayer.TRANSLUCENT) {
            gl.depthMask(true);
        }
        gl.bindTexture(ATLAS_UNIT, atlasTexture);
        gl.bindTexture(LIGHTMAP_UNIT, lightmap.texture());
        glBindSampler(ATLAS_UNIT, atlasSampler);
        glBindSampler(LIGHTMAP_UNIT, lightmapSampler);
        Program program =
                programs.computeIfAbsent(layer, key -> new Program(gl, "surface.vert", "surface.frag", key.name()));
        program.use();
        program.setUnit("atlas", ATLAS_UNIT);
        program.setUnit("lightmap", LIGHTMAP_UNIT);
        program.set("viewProjection", viewProjection);
        program.set("offset", new Vector3f());
        program.set("lit", fog == null ? 0 : 1);
        if (fog != null) {
            program.set("fogColour", fog.colour());
            program.set(
                    "fogRamps",
                    new Vector4f(
                            fog.environmentalStart(),
                            fog.environmentalEnd(),
                            fog.renderDistanceStart(),
                            fog.renderDistanceEnd()));
        }
        return program;
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
        glDeleteSamplers(new int[] {atlasSampler, lightmapSampler});
        gl.deleteTexture(atlasTexture);
    }

    private static int sampler(int minFilter, int magFilter) {
        int sampler = glGenSamplers();
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minFilter);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magFilter);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return sampler;
    }
}
